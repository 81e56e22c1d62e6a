import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSystem

/// A story's views before layout. Building them needs the main actor; laying them out does not.
package struct Draft: Sendable {
    package var traits: Traits
    /// Nil if the story could not be built; the diagnostics say why.
    package var view: ViewNode?
    package var diagnostics: [Diagnostic]
    package let missingStrings: [MissingString]
    let extent: StoryExtent?
    let args: [StoryArg]

    package func laidOut() -> Rendering {
        let scene = view.map { Scene($0, traits: traits, extent: extent) }
        var seen: Set<Diagnostic> = []
        var all = diagnostics
        scene?.root.visitViews { node, _ in all += node.warnings }
        return Rendering(traits: traits, scene: scene, diagnostics: all.filter { seen.insert($0).inserted }, args: args)
    }
}

package struct Rendering: Sendable {
    package let traits: Traits
    /// Nil if the story could not be built; the diagnostics say why.
    package var scene: Scene?
    package let diagnostics: [Diagnostic]
    /// The story's args. Those of a Swift story are known only once it has run.
    package let args: [StoryArg]

    package init(traits: Traits, scene: Scene?, diagnostics: [Diagnostic], args: [StoryArg]) {
        (self.traits, self.scene, self.diagnostics, self.args) = (traits, scene, diagnostics, args)
    }
}
