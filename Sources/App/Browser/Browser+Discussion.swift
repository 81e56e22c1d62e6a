import StoryboxCanvas
import StoryboxCatalog
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// Pointers and comments. The browser only asks for changes, and shows what it is then told.
extension Browser {
    /// What the others in a demo should see the user point at.
    package var pointedView: ViewReference? {
        guard panes.picker.path != nil else { return nil }
        let context = context
        guard !context.isWithheldFromGuests, var view = context.pickedView.flatMap(context.reference) else {
            return nil
        }
        if !view.isWithinLimits { view.state = SavedState(storyID: view.state.storyID, traits: view.state.traits) }
        return view.isWithinLimits ? view : nil
    }

    /// What the user has typed as comments, and is not known to have been kept.
    package var unsavedComments: [String] { panes.composer.unsavedTexts }

    /// Whether a comment has been sent, and the host has yet to say if it was kept.
    package var awaitsReceipt: Bool { panes.composer.awaitsReceipt }

    package mutating func receive(_ update: DiscussionUpdate) {
        switch update {
        case .admitted(let user, let line):
            state.sharing.discussion.user = user
            state.sharing.discussion.line = line
        case .threads(let threads):
            receive(threads)
        case .pointers(let pointers):
            receive(pointers)
        case .receipt(let receipt):
            let followUps = panes.composer.receive(receipt, in: context)
            performUnasked(followUps)
        }
        settle()
    }

    private mutating func receive(_ threads: [CommentThread]) {
        let earlier = state.sharing.discussion.threads
        state.sharing.discussion.threads = threads
        let openCount = state.sharing.discussion.openCount
        if let earlier {
            if let latest = threads.changes(since: earlier).last { announce(latest) }
        } else if openCount > 0 {
            announce(
                openCount == 1 ? "1 comment is open. C shows it." : "\(openCount) comments are open. C lists them.")
        }
    }

    /// A view that somebody newly points at is panned to, unless the user is busy with another.
    private mutating func receive(_ pointers: [ViewPointer]) {
        let earlier = state.sharing.discussion.pointers
        let others = pointers.filter { $0.owner != state.sharing.discussion.user }
        state.sharing.discussion.pointers = others
        settle()
        let moved = others.last { pointer in
            !earlier.contains { $0.owner == pointer.owner && $0.view.path == pointer.view.path }
        }
        guard panes.picker.path == nil, let view = moved?.view.view(in: runner.exhibit) else { return }
        performUnasked([.reveal(path: view.path)])
    }

    /// An open sheet stays open, since the user has done nothing.
    private mutating func performUnasked(_ actions: [BrowserAction]) {
        for action in actions {
            if case .announce(let notice) = action { announce(notice) } else { _ = panes.handle(action, in: context) }
        }
    }

    // MARK: Going to a view

    /// Shows the story in the state that a comment or a pointer names, and says what is no longer as it was.
    mutating func visit(_ reference: ViewReference) {
        let saved = reference.state
        guard let story = catalog.stories.first(where: { $0.id == saved.storyID }) else {
            return announce("The story '\(saved.storyID)' has gone.")
        }
        endReview()
        state.sharing.stopFollowing()
        panes.observe(.storyEnded)
        panes.observe(.stateRestored(saved))
        let keptArgs = restore(saved, of: story)
        settle()
        // A toast has come and gone by now.
        if !saved.steps.isEmpty, reference.view(in: runner.exhibit) == nil {
            _ = restore(saved, of: story, fleeting: reference)
            settle()
        }
        guard let view = reference.view(in: runner.exhibit) else {
            return announce("The story no longer shows \(reference.name).")
        }
        performUnasked([.reveal(path: view.path)])
        if view.fullName != reference.name { announce("This view has changed. It was \(reference.name).") }
        if !keptArgs { announce("The story no longer takes all of the args that this had.") }
    }

    /// - Parameter owner: Nil for the first whose view the user cannot see as they do, or else the first of all.
    mutating func jumpToPointer(of owner: Int?) {
        let context = context
        let pointers = context.discussion.pointers.filter { owner == nil || $0.owner.number == owner }
        let elsewhere = pointers.first { $0.view.state != context.savedState }
        if let elsewhere { return visit(elsewhere.view) }
        guard let here = pointers.first else { return announce("Nobody is pointing.") }
        performUnasked([.reveal(path: here.view.path)])
    }

    /// Opens the Comments tab at a thread, and goes to its view.
    func actionsToOpenThread(_ id: String) -> [BrowserAction] {
        guard let row = state.sharing.discussion.threads?.firstIndex(where: { $0.id == id }) else { return [] }
        return [.showTab(.comments), .chooseRow(row)]
    }

    /// Shows and copies the line that opens this story for a guest.
    mutating func copyLink() -> BrowserEffect? {
        let context = context
        guard !context.isWithheldFromGuests, let saved = context.savedState, let line = LinkSheet.line(in: context)
        else {
            announce("Guests cannot see this, so no line leads to it.")
            return nil
        }
        let link = StoryLink(to: saved).text
        guard link.utf8.count <= StoryLink.longest, link == link.printable else {
            announce("This story's args do not fit on a line.")
            return nil
        }
        _ = perform(.toggleSheet(.link))
        return .copy(line)
    }
}
