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

    var views: [SceneNode] { rendering.scene?.root.outline.map(\.node) ?? [] }
    var texts: [String] { views.filter { !$0.isStandIn }.compactMap(\.text?.setting.text) }
    /// The text of each stand-in, or else its kind.
    var standIns: [String] {
        views.filter { $0.isStandIn && $0.kind != "Caption" }.map { $0.text?.setting.text ?? $0.kind }
    }
    /// Such as `Chart:3`.
    var unknowns: [String] { rendering.unknowns.map { "\($0.name):\($0.location.line)" } }
    /// A line for each entry of the log, with its changes after bars.
    var history: [String] { log.map { ([$0.text] + $0.changes).joined(separator: " | ") } }

    /// Uses the control at this place in reading order.
    func use(_ index: Int, _ gesture: ControlGesture = .tap) throws {
        perform(gesture, on: try #require(controls.dropFirst(index).first).path)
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
