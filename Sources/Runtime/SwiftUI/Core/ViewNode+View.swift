import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

extension ViewNode {
    /// The tree of a whole story. If the story asks for a screen and its view is not one, the view is put on one.
    @MainActor
    package init(rootView: any View, of story: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) {
        let root = try ViewNode(rootView, in: story, at: story.story.location, diagnostics: &diagnostics)
        guard story.story.extent ?? story.build.extent == .screen, root.kind.extent(of: root) != .screen else {
            self = root
            return
        }
        // SwiftUI centres a screen's content in the safe area, and lets its background run to the edges.
        self.init(FrameView(keepsToSafeArea: true), name: "Screen", children: [root])
        source = root.source
        if root.look.cornerRadius == 0, root.kind is FrameView { look.background = root.look.background }
    }

    /// Runs the bodies of a Swift view, and runs them again after what happens when its views appear.
    @MainActor
    package init(
        _ view: any View, in story: StoryContext, at location: SourceLocation, diagnostics: inout [Diagnostic]
    ) throws(Diagnostic) {
        // A view that appears may bring in another that does, without end.
        let mostPasses = 8
        story.build.readsEveryTrait = true
        let results = story.build.results
        var session = BuildSession(story: story, location: location)
        self = BuildContext(session: session).node(of: view)
        for _ in 1..<mostPasses where !session.followUps.isEmpty && !session.hasFailed {
            for followUp in session.followUps { followUp() }
            story.build.results = results
            session = BuildSession(story: story, location: location)
            self = BuildContext(session: session).node(of: view)
        }
        source = source ?? location
        if !session.followUps.isEmpty, !session.hasFailed { session.warn(BuildProblem.unsettled(passes: mostPasses)) }
        diagnostics += session.diagnostics
        if let failure = session.failure { throw failure }
    }
}
