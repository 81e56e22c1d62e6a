import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// Measures from a view that has been marked to the one that is inspected.
@MainActor
struct Ruler {
    /// The path of the marked view.
    var anchor: String?

    /// Marks the inspected view, or takes the mark off it.
    mutating func toggle(in context: PaneContext) -> PaneResponse {
        guard context.exhibit?.scene != nil else { return .handled(then: [.announce("There is nothing to measure.")]) }
        guard let inspected = context.highlightedPath else { return .handled(then: [.showTab(.inspect), .markView]) }
        anchor = anchor == inspected ? nil : inspected
        return .done
    }

    /// Measuring ends with inspecting, and when the marked view goes.
    mutating func settle(in context: PaneContext) {
        guard let anchor else { return }
        if context.highlightedPath == nil || context.exhibit?.scene?.root.descendant(at: anchor) == nil {
            self.anchor = nil
        }
    }

    /// Every distance in words, for the notes. The picture leaves out those of 0, and any that is out of sight.
    func summary(in context: PaneContext) -> Line? {
        let root = context.exhibit?.scene?.root
        guard let anchor, let view = root?.descendant(at: anchor) else { return nil }
        let start = Line("From ", .muted) + Line(view.shortName, .accent)
        guard let spacing = ViewMarks(highlighted: context.highlightedPath, anchor: anchor).spacing(in: root) else {
            let advice =
                context.sharing.isFollowing ? ": the presenter is measuring" : ": move to another view, or click one"
            return start + Line(advice, .muted)
        }
        let distances = spacing.distances.map { Line($0.name + " ", .muted) + Line($0.figures, .changed) }
        return start + Line(", in points: ", .muted) + distances.joined(separator: Line(", ", .muted))
    }
}

extension SceneNode {
    fileprivate var shortName: String {
        if let id, !hasGeneratedID { return "#" + id }
        return familiarName ?? kind
    }
}
