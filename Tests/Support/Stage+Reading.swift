import StoryboxScene
import StoryboxStage
import StoryboxSupport
import Testing

extension Stage {
    package var views: [SceneNode] { rendering.scene?.root.outline.map(\.node) ?? [] }
    package var texts: [String] { views.filter { !$0.isStandIn }.compactMap(\.text?.setting.text) }
    /// Each text in the picture once, with those in bars and standard cells, and stand-ins too.
    package var words: [String] {
        rendering.scene?.root.allNodes.compactMap(\.text?.setting.text).filter { !$0.isEmpty }.withoutRepeats() ?? []
    }
    /// The text of each stand-in, or else its kind.
    package var standIns: [String] {
        views.filter { $0.isStandIn && $0.kind != "Caption" }.map { $0.text?.setting.text ?? $0.kind }
    }
    /// Such as `Chart:3`.
    package var unknowns: [String] { rendering.unknowns.map { "\($0.name):\($0.location.line)" } }
    /// A line for each entry of the log, with its changes after bars.
    package var history: [String] { log.map { ([$0.text] + $0.changes).joined(separator: " | ") } }

    /// Uses the control at this place in reading order.
    package func use(_ index: Int, _ gesture: ControlGesture = .tap) throws {
        perform(gesture, on: try #require(controls.dropFirst(index).first).path)
    }

    /// Taps the control that shows a text.
    package func tap(_ text: String, sourceLocation: Testing.SourceLocation = #_sourceLocation) throws {
        let shown = views.filter { $0.allNodes.contains { $0.text?.setting.text == text } }.map(\.path)
        let control = controls.last { shown.contains($0.path) }
        perform(.tap, on: try #require(control, "\(texts)", sourceLocation: sourceLocation).path)
    }

    /// The view with this outlet, property name or id.
    package subscript(name: String) -> SceneNode? {
        views.first { $0.id == name || $0.origins.contains { $0.property == Origin.outlet && $0.names == [name] } }
    }

    /// As `x y width height`, from the corner of the story.
    package func frames(_ names: String...) -> [String] { names.map { self[$0]?.frame.numbers ?? "no \($0)" } }
}
