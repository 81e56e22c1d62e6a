import StoryboxCatalog
import StoryboxChanges
import StoryboxDesign
import StoryboxScene
import StoryboxTestSupport
import Testing

/// The scene of some markup, or of a SwiftUI view if the text does not start with `<`.
@MainActor
func scene(of source: String, traits: TraitOverrides = TraitOverrides()) throws -> Scene {
    guard !source.hasPrefix("<") else { return try Rendered(source, traits: traits).scene }
    let catalog = Catalog(["A.swift": "import SwiftUI\n#Preview(traits: .sizeThatFitsLayout) { \(source) }"])
    let rendering = catalog.render(try #require(catalog.stories.first), traits: traits)
    try #require(rendering.unknowns == [])
    return try Rendered(rendering).scene
}

/// A source with `‹before›after›` in it, taken apart into its two versions.
func versions(of source: String) -> (before: String, after: String) {
    let edit = /‹(?<before>[^›]*)›(?<after>[^›]*)›/
    return (before: source.replacing(edit) { $0.before }, after: source.replacing(edit) { $0.after })
}

@MainActor
func changes(in source: String, traits: TraitOverrides = TraitOverrides()) throws -> SceneChanges {
    let (before, after) = versions(of: source)
    return try SceneChanges(
        from: scene(of: before, traits: traits).records, to: scene(of: after, traits: traits).records)
}
