import StoryboxCanvas
import StoryboxCatalog
import StoryboxScene
import StoryboxStory
import StoryboxSupport

extension TabName {
    static let comments: TabName = TabName(title: "Comments", symbol: "✎")
}

/// The comments on every story, oldest first. Choosing one leads to what its author saw.
struct CommentsTab: PanelTab {
    let name: TabName = .comments
    var firstRow: Int = 0
    /// The id of the thread that the user has moved to.
    private var chosen: String?
    private let itemLists = Memo(CommentListing.items)

    func isOffered(in context: PaneContext) -> Bool { context.discussion.threads != nil }
    func rowCount(in context: PaneContext) -> Int { items(in: context).joined().count }
    func badge(in context: PaneContext) -> Line { .badge(context.discussion.openCount, style: .changed) }
    func inputMode(in context: PaneContext) -> InputMode? { thread(in: context) == nil ? nil : .thread }
    func highlightedPath(in context: PaneContext) -> String? { view(in: context)?.path }

    /// Where the view is now, if it can be seen, and otherwise where it was.
    func locationUnderCursor(in context: PaneContext) -> SourceLocation? {
        view(in: context)?.source ?? thread(in: context)?.view.source
    }

    /// Until the user moves, it is on the first open comment, and by preference on one about this story.
    private func cursor(in context: PaneContext) -> Int? {
        let threads = context.discussion.threads ?? []
        return threads.firstIndex { $0.id == chosen }
            ?? threads.firstIndex { $0.isOpen && $0.storyID == context.exhibit?.story.id }
            ?? threads.firstIndex(where: \.isOpen) ?? threads.indices.last
    }

    private func thread(in context: PaneContext) -> CommentThread? {
        cursor(in: context).flatMap { context.discussion.threads?[$0] }
    }

    private func view(in context: PaneContext) -> SceneNode? { thread(in: context)?.view.view(in: context.exhibit) }

    private func items(in context: PaneContext) -> [[Line]] {
        let unfolded = thread(in: context).flatMap { $0.isOpen ? nil : $0.id }
        // A row has a margin on each side, and the scroll bar beside it.
        return itemLists(
            CommentListing(
                threads: context.discussion.threads ?? [], unfolded: unfolded, catalog: context.catalog,
                width: context.layout.panel.width - 3, isSpaced: context.layout.isPanelBeside))
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        guard let threads = context.discussion.threads, let cursor = cursor(in: context) else { return .ignored }
        let thread = threads[cursor]
        switch action {
        case .move(let motion) where !motion.isSideways:
            // The panel first scrolls through the rest of a long thread.
            guard !isCut(item: cursor, towards: motion, in: context) else { return .ignored }
            // A thread takes about three rows.
            let wanted = cursor + motion.rows(page: pageHeight(in: context) / 3)
            choose(threads[wanted.clamped(from: 0, to: threads.count - 1)], in: context)
            return .handled(then: [.revealHighlightedView])
        case .enter:
            return handle(.chooseRow(cursor), in: context)
        case .chooseRow(let index) where threads.indices.contains(index):
            choose(threads[index], in: context)
            return .handled(then: [.visit(threads[index].view)])
        case .comment where context.inputMode == .thread:
            chosen = thread.id
            return .handled(then: [.reply(to: thread.id)])
        case .toggleResolved where context.inputMode == .thread:
            chosen = thread.id
            return .handled(then: [.request(thread.isOpen ? .resolve(thread.id) : .reopen(thread.id))])
        default:
            return .ignored
        }
    }

    mutating func observe(_ change: BrowserChange) {
        if change == .selectionMoved { chosen = nil }
    }

    /// The cursor stays on its thread while others write, so that a key never acts on one that has just arrived.
    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        guard context.focus == .panel, let thread = thread(in: context) else { return }
        switch action {
        case .showTab, .cycleTab, .cycleFocus, .toggleResolved, .openThread: choose(thread, in: context)
        default: chosen = thread.id
        }
    }

    private mutating func choose(_ thread: CommentThread, in context: PaneContext) {
        chosen = thread.id
        reveal(item: cursor(in: context) ?? 0, among: items(in: context), in: context)
    }

    private func isCut(item index: Int, towards motion: Motion, in context: PaneContext) -> Bool {
        let items = items(in: context)
        let start = items.prefix(index).joined().count
        let rows = start..<start + items[index].count
        let visible = visibleRows(in: context)
        guard rows.overlaps(visible) else { return false }
        return motion == .down ? rows.upperBound > visible.upperBound : motion == .up && start < visible.lowerBound
    }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        guard let cursor = cursor(in: context) else {
            return drawEmptyMessage(
                "No comments yet", advice: "Press c to leave one on any view of a story.", in: context, on: &surface)
        }
        drawItems(items(in: context), cursor: cursor, in: context, on: &surface)
    }
}
