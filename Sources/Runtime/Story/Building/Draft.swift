import StoryboxDesign
import StoryboxLayout
import StoryboxProject
import StoryboxScene
import StoryboxSupport

/// A story's views before layout. Building them needs the main actor; laying them out does not.
package struct Draft: Sendable {
    package var traits: Traits
    /// Nil if the story could not be built; the diagnostics say why.
    package var view: ViewNode?
    package var diagnostics: [Diagnostic]
    package let missingStrings: [MissingString]
    /// All that was guessed, each once, by file and line.
    package let unknowns: [UnknownUse]
    private let extent: StoryExtent?
    private var accent: AdaptiveColor?
    private let args: [StoryArg]

    @MainActor
    package init(building context: StoryContext) {
        var diagnostics: [Diagnostic] = []
        do {
            view = try context.story.source.view(for: context, diagnostics: &diagnostics)
        } catch {
            diagnostics.append(error)
        }
        do { accent = try context.accentColor } catch { diagnostics.append(error.asWarning) }
        self.diagnostics = diagnostics
        traits = context.traits
        traits.appearance = context.build.preferredAppearance ?? traits.appearance
        missingStrings = context.build.missingStrings
        var unknowns = context.build.unknowns
        if context.hidesAppSource {
            unknowns = unknowns.map(\.withoutQuotes)
            view?.removeQuotesOfCode()
        }
        view?.collectUnknowns(into: &unknowns)
        self.unknowns = unknowns.inSourceOrder
        extent = context.story.extent ?? context.build.extent
        args = context.story.args + context.build.args
    }

    /// Lays the views out. The warnings of layout join those of the build, and each is given once.
    package func laidOut() -> Rendering {
        let scene = view.map { Scene($0, traits: traits, extent: extent, accent: accent) }
        var all = diagnostics
        scene?.root.visitViews { node, _ in all += node.warnings }
        return Rendering(
            traits: traits, scene: scene, diagnostics: all.withoutRepeats(), args: args, unknowns: unknowns)
    }
}

/// A story after layout.
package struct Rendering: Sendable {
    package let traits: Traits
    /// Nil if the story could not be built; the diagnostics say why.
    package var scene: Scene?
    package let diagnostics: [Diagnostic]
    /// The story's args. Those of a Swift story are known only once it has run.
    package let args: [StoryArg]
    /// All that was guessed, each once, by file and line.
    package let unknowns: [UnknownUse]

    package init(
        traits: Traits, scene: Scene?, diagnostics: [Diagnostic], args: [StoryArg], unknowns: [UnknownUse] = []
    ) {
        self.traits = traits
        self.scene = scene
        self.diagnostics = diagnostics
        self.args = args
        self.unknowns = unknowns
    }
}
