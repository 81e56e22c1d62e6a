import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

extension Stage {
    /// The first preview of `App/Main.swift`, running. The source starts at line 1 of that file.
    static func preview(
        _ source: String, files: [String: String] = [:], traits: TraitOverrides = TraitOverrides(),
        sourceLocation: Testing.SourceLocation = #_sourceLocation
    ) throws -> Stage {
        let catalog = Catalog(main: source, files: files)
        let story = catalog.stories.first { $0.location.file == "App/Main.swift" && $0.origin != .inferred }
        return Stage(
            try #require(story, "\(catalog.brokenFiles)", sourceLocation: sourceLocation), in: catalog, traits: traits)
    }

    /// Goes on with the same story after its file has been saved.
    func save(_ source: String) throws {
        let catalog = Catalog(main: source)
        reload(try #require(catalog.stories.first { $0.origin != .inferred }), in: catalog)
    }
}

extension Catalog {
    init(main source: String, files: [String: String] = [:]) {
        self.init(files.merging(["App/Main.swift": source]) { first, _ in first })
    }
}
