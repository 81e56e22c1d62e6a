import StoryboxCatalog
import StoryboxLayout
import StoryboxResources
import StoryboxSystem
import StoryboxViews

/// A story that is a Swift function.
package struct SwiftSource: StorySource {
    private let text: String
    private let make: @MainActor @Sendable () -> any View

    package init(text: String, make: @escaping @MainActor @Sendable () -> any View) {
        self.text = text
        self.make = make
    }

    package func text(in project: Project) -> String { text }

    /// The function runs again only when an arg changes, so that the stores that it makes live on.
    @MainActor
    private func rootView(for build: StoryBuild) -> any View {
        if let root = build.state.root, root.args == build.state.args, let view = root.view as? any View {
            build.args = root.declared
            return view
        }
        StoryBuild.current = build
        defer { StoryBuild.current = nil }
        let view = make()
        build.state.root = (view, build.state.args, build.args)
        return view
    }

    package func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        let root = try ViewNode(for: context, at: context.story.location, diagnostics: &diagnostics) { _ in
            rootView(for: context.build)
        }
        guard context.story.extent == .screen, root.kind.extent(of: root) != .screen else { return root }
        // SwiftUI centres a screen's content in the safe area, and lets its background run to the edges.
        return ViewNode(FrameView(keepsToSafeArea: true), name: "Screen", children: [root]).with {
            $0.source = root.source
            $0.look.background = root.look.cornerRadius == 0 && root.kind is FrameView ? root.look.background : nil
        }
    }
}

extension ViewNode {
    /// Runs the bodies of a Swift view.
    @MainActor
    init(
        for story: StoryContext, at location: SourceLocation, diagnostics: inout [Diagnostic],
        make: (BuildContext) -> any View
    ) throws(Diagnostic) {
        story.build.readsEveryTrait = true
        let session = BuildSession(story: story, location: location)
        let context = BuildContext(session: session)
        self = context.node(of: make(context))
        source = location
        diagnostics += session.diagnostics
        if let failure = session.failure { throw failure }
    }
}
