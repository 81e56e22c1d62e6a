import StoryboxCatalog
import StoryboxDesign
import StoryboxDrawing
import StoryboxProject
import StoryboxStage
import StoryboxStandardFormats
import StoryboxSupport

extension Catalog {
    /// A catalog in memory, with the same input in each of `paths`.
    init(_ input: [UInt8], at paths: [String], beside others: [String: String] = [:]) {
        var files = others.mapValues { Array($0.utf8) }
        for path in paths { files[path] = input }
        self.init(files: MemoryFiles(bytes: files), path: .root)
    }

    /// Plays, lays out and draws the first few stories of the input.
    @MainActor
    func showStories() {
        let unusualTraits = TraitOverrides(appearance: .dark, direction: .rightToLeft)
        let written = stories.filter { !$0.isGenerated && $0.name != "Part" }
        for (index, story) in written.prefix(4).enumerated() {
            let traits = index.isMultiple(of: 2) ? TraitOverrides() : unusualTraits
            let stage = Stage(story, in: self, traits: traits, args: [:])
            _ = stage.playAll()
            _ = sourceText(of: story)
            guard let scene = stage.rendering.scene else { continue }
            _ = scene.json(story: story.id, preview: Preview(scene), unknowns: []).text
            _ = scene.svg(title: story.id)
        }
    }

    /// Formats a few keys in the first locales and the two pseudo-locales, with ordinary and extreme arguments.
    func formatStrings() {
        let argumentLists: [[FormatArgument]] = [
            [], [.integer(1), .text("two"), .number(3.5)], [.number(-1e300), .integer(.min), .integer(.max)],
        ]
        var diagnostics: [Diagnostic] = []
        for locale in Set(locales.prefix(3) + locales.suffix(2)) {
            var traits = Traits()
            traits.locale = locale
            for key in project.stringKeys(table: "Localizable", locale: locale, near: root).sorted().prefix(6) {
                for arguments in argumentLists {
                    _ = project.localized(
                        key, arguments: arguments, traits: traits, near: root, diagnostics: &diagnostics)
                }
            }
        }
    }

    @MainActor
    func resolveThemes() {
        for name in themes { _ = project.theme(named: name)?.pairs.map { "\($0.either.value)" } }
        for story in stories { _ = render(story).scene.map { Preview($0) } }
    }
}
