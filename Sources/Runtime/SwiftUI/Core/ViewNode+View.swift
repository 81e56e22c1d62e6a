import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

extension ViewNode {
    /// The tree of a whole story. If the story asks for a screen and its view is not one, the view is put on one.
    @MainActor
    package init(rootView: any View, of story: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) {
        let view = Primitive(isCounted: false) { context in
            defer { Presence.noteDepartures(in: context.session) }
            return [context.presenting(over: rootView)]
        }
        let root = try ViewNode(view, in: story, at: story.story.location, diagnostics: &diagnostics)
        guard story.story.extent ?? story.build.extent == .screen, root.kind.extent(of: root) != .screen else {
            self = root
            return
        }
        self.init(ScreenView(), name: "Screen", children: [root])
        source = root.source
        // The background of a view that fills the safe area is that of the whole screen.
        guard root.look.cornerRadius == 0, (root.kind as? FrameView)?.fillsWhatIsOffered == true,
            root.look.background?.light.alpha == 1, root.bleedsAtEveryEdge
        else { return }
        look.background = root.look.background
        children[0].look.effects = []
    }

    private var bleedsAtEveryEdge: Bool {
        if look.effects.count == 1, case .bleed(.all) = look.effects[0] { true } else { false }
    }

    /// Runs the bodies of a Swift view, and runs them again after what happens when its views appear or change.
    @MainActor
    package init(
        _ view: any View, in story: StoryContext, at location: SourceLocation, diagnostics: inout [Diagnostic]
    ) throws(Diagnostic) {
        // A view that appears may bring in another that does, without end.
        let mostPasses = 8
        story.build.readsEveryTrait = true
        let results = story.build.results
        var session = BuildSession(story: story, location: location)
        self = session.root(of: view)
        for _ in 1..<mostPasses where !session.followUps.isEmpty && !session.hasFailed {
            for followUp in session.followUps { followUp() }
            story.build.results = results
            session = BuildSession(story: story, location: location)
            self = session.root(of: view)
        }
        source = source ?? location
        if !session.followUps.isEmpty, !session.hasFailed { session.warn(BuildProblem.unsettled(passes: mostPasses)) }
        diagnostics += session.diagnostics
        if let failure = session.failure { throw failure }
    }
}

extension BuildSession {
    fileprivate func root(of view: any View) -> ViewNode {
        // Requests and notes hold contexts, which hold this session.
        defer {
            requests = []
            notes = []
            preferences = []
        }
        let root = BuildContext(session: self).providingEditMode().node(of: view)
        for request in requests {
            switch request.kind {
            case .action(let action): followUps.append(action)
            case .appearance(let action) where !isOutOfSight(request.identity): followUps.append(action)
            case .geometryAction(let action) where !isAwaitingLayout: followUps.append(action)
            case .presentation: story.build.unknowns.append(.presentationInElement(at: location))
            default: break
            }
        }
        return root
    }
}

extension UnknownUse {
    fileprivate static func presentationInElement(at location: SourceLocation) -> UnknownUse {
        let reason = "a view that markup uses as an element cannot present anything over the document"
        return UnknownUse(name: "presentation", at: location, reason: reason)
    }
}
