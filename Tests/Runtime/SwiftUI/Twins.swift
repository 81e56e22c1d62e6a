import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import StoryboxUI
import Testing

// The build plugin declares these in a story module.
typealias CGFloat = Double
typealias CGPoint = Point2D
typealias CGSize = Size2D
typealias CGRect = Rect2D

/// One view, running twice: as this test compiled it, and evaluated from the test's own file.
///
/// The two must agree after every gesture, so each expectation holds for both kinds of story. The view may use the
/// declarations of its file and `Box`, but no local variable of the test.
@MainActor
struct Twins {
    private let compiled: Stage
    private let evaluated: Stage
    private let place: Testing.SourceLocation

    /// `isScreen` gives the view the safe area of an iPhone 15, which is 393 × 759 pt and starts 59 pt down.
    init(
        isScreen: Bool = false, traits: TraitOverrides = TraitOverrides(), files: [String: String] = [:],
        path: String = #filePath, sourceLocation: Testing.SourceLocation = #_sourceLocation,
        @ViewBuilder view: @escaping @MainActor @Sendable () -> some View
    ) throws {
        let location = StoryboxSupport.SourceLocation(file: "App/Main.swift")
        var story = Story(
            component: "", name: "A", location: location, source: CompiledStorySource(text: "", make: view))
        try story.set("layout", to: isScreen ? "screen" : "natural", at: location)
        compiled = Stage(story, in: Catalog(files), traits: traits)

        let source = try DiskFiles().text(of: FilePath(path))
        let layout = isScreen ? "" : "traits: .sizeThatFitsLayout"
        let preview = "import SwiftUI\n#Preview(\(layout)) \(source.closure(fromLine: sourceLocation.line))"
        let box = try DiskFiles().text(of: FilePath(#filePath).parent.appending("Box.swift"))
        let catalog = Catalog(files.merging([location.file: source + box + preview]) { first, _ in first })
        evaluated = Stage(try #require(catalog.stories.first { $0.origin == .preview }), in: catalog, traits: traits)
        place = sourceLocation
        expectAgreement()
    }

    var scene: Scene? { compiled.rendering.scene }
    var views: [SceneNode] { scene?.root.outline.map(\.node) ?? [] }
    var texts: [String] { views.compactMap(\.text?.setting.text) }
    var unknowns: [String] { compiled.rendering.unknowns.map(\.name) }
    var changes: [String] { compiled.log.flatMap(\.changes) }
    var picture: String { scene.map { Preview($0).canvas.lines.joined(separator: "\n") } ?? "" }

    /// The first view with this identifier, or else with this text.
    subscript(name: String) -> SceneNode? { compiled.view(named: name) }

    /// `x y width height` of that view.
    func frame(_ name: String) -> String? { self[name]?.frame.numbers }

    /// Uses the innermost control around that view, or with this label.
    func use(_ name: String, _ gesture: ControlGesture = .tap) throws {
        for stage in [compiled, evaluated] {
            let path = try #require(stage.view(named: name), "\(name) is not in \(texts)", sourceLocation: place).path
            let controls = stage.controls.map(\.path)
            let around = controls.filter { $0 == path || path.hasPrefix($0 + "/") }.max { $0.count < $1.count }
            let labelled = controls.first {
                stage.rendering.scene?.root.descendant(at: $0)?.accessibility.label == name
            }
            stage.perform(gesture, on: try #require(around ?? labelled, "\(name) is no control", sourceLocation: place))
        }
        expectAgreement()
    }

    private func expectAgreement() {
        let differences = evaluated.summary.difference(from: compiled.summary).map { change in
            switch change {
            case .remove(_, let line, _): "compiled: \(line)"
            case .insert(_, let line, _): "evaluated: \(line)"
            }
        }
        if !differences.isEmpty { Issue.record("\(differences.joined(separator: "\n"))", sourceLocation: place) }
        #expect(compiled.rendering.diagnostics.map(\.message) == [], sourceLocation: place)
    }
}

extension Stage {
    fileprivate func view(named name: String) -> SceneNode? {
        let views = rendering.scene?.root.outline.map(\.node) ?? []
        return views.first { $0.id == name } ?? views.first { $0.text?.setting.text == name }
            ?? views.first { $0.accessibility.label == name }
    }

    /// A line for each view, unknown and diagnostic.
    fileprivate var summary: [String] {
        let views = (rendering.scene?.root.outline ?? []).map { node, _ in
            let looks: [Any?] = [
                node.text?.setting.text, node.text?.setting.font, node.color?.hex, node.background?.hex,
            ]
            return
                "\(node.kind) \(node.frame.numbers) \(looks.compactMap(\.self)) \(node.opacity) \(node.effects.count)"
        }
        return views + rendering.unknowns.map { "\($0.name): \($0.reason)" }.withoutRepeats()
            + rendering.diagnostics.map(\.message)
    }
}

extension String {
    /// The first pair of braces from this line on, with what is between them.
    fileprivate func closure(fromLine line: Int) -> String {
        let rest = split(separator: "\n", omittingEmptySubsequences: false).dropFirst(line - 1).joined(separator: "\n")
        var closure = ""
        var depth = 0
        for character in rest.drop(while: { $0 != "{" }) {
            closure.append(character)
            depth += character == "{" ? 1 : character == "}" ? -1 : 0
            if depth == 0 { break }
        }
        return closure
    }
}
