import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxSystem

/// Whether everything has the room that it needs.
extension Inspection {
    /// Less than this, in points, is lost in the white space around letters.
    static let slack = 2.0

    var truncated: [Flaw] {
        views.compactMap { view in
            guard let setting = view.text?.setting, setting.isTruncated else { return nil }
            // A field scrolls its text, and a wheel is UIKit's own to lay out.
            let isStock = view.control.map { $0.accessibility.role == .textField || $0.isWheel } ?? false
            return Flaw(.truncated, in: view, isNote: isStock || setting.isEstimated, "\(view.node.title) is truncated")
        }
    }

    var clipped: [Flaw] {
        func isCut(_ frame: Rect, by clip: Rect?) -> Bool {
            clip?.inset(by: Insets(all: -Self.slack)).contains(frame) == false
        }
        return views.compactMap { view in
            let node = view.node
            guard view.text != nil || node.isControl, view.control?.isWheel != true else { return nil }
            let isControlCut = view.control.map { isCut($0.frame, by: view.clip) } ?? false
            let problem: String
            if let text = view.text, text.setting.font.size > node.frame.height + Self.slack {
                problem = "is taller than its frame"
            } else if isCut(node.inkFrame, by: view.clip), !isControlCut {
                problem = "is cut off"
            } else if let control = view.control, control.overflow == .visible, isCut(node.inkFrame, by: control.frame)
            {
                problem = "spills out of its control"
            } else {
                return nil
            }
            return Flaw(.clipped, in: view, isNote: node.isEstimated, "\(node.title) \(problem)")
        }
    }

    var overlaps: [Flaw] {
        let byPath = viewsByPath
        var flaws: [Flaw] = []
        _ = Self.marks(in: scene.root) { under, over in
            guard let view = byPath[over.path] else { return }
            var flaw = Flaw(
                .overlap, in: view, isNote: under.isEstimated || over.isEstimated,
                "\(over.title) overlaps \(under.title)")
            flaw.ids += byPath[under.path]?.ids ?? []
            flaw.pathBeneath = under.path
            flaws.append(flaw)
        }
        return flaws
    }

    var conflicts: [Flaw] {
        views.flatMap { view in
            view.node.warnings.filter { $0.message.hasPrefix("conflicting constraints") }.map { warning in
                var flaw = Flaw(
                    .conflict, in: view, subject: "\(warning.location) \(view.node.path)",
                    namingViews(in: warning.message))
                flaw.location = warning.location
                flaw.detail = ""
                return flaw
            }
        }
    }

    /// Containers whose purpose is to put one view over another.
    private static let layers: Set<String> = ["LMLayerView", "ZStack", "Overlay", "Background"]

    /// The texts and controls within a node that views outside it could collide with.
    private static func marks(in node: SceneNode, onCollision collide: (SceneNode, SceneNode) -> Void) -> [SceneNode] {
        guard node.opacity > 0, !node.isWheel else { return [] }
        let groups = node.children.map { marks(in: $0, onCollision: collide) }
        if !layers.contains(node.kind), groups.count(where: { !$0.isEmpty }) > 1 {
            let marks = groups.enumerated().flatMap { group, nodes in
                nodes.map { (group: group, node: $0, ink: $0.inkFrame) }
            }
            .sorted { $0.ink.y < $1.ink.y }
            for (index, mark) in marks.enumerated() {
                for other in marks[(index + 1)...].prefix(while: { $0.ink.y < mark.ink.maxY }) {
                    let shared = mark.ink.intersection(other.ink)
                    guard mark.group != other.group, min(shared.width, shared.height) > slack else { continue }
                    if mark.group < other.group {
                        collide(mark.node, other.node)
                    } else {
                        collide(other.node, mark.node)
                    }
                }
            }
        }
        if node.isControl || node.ownText != nil { return [node] }
        // What scrolls is meant to pass under its neighbours.
        if node.overflow == .scrolls { return [] }
        return groups.joined().filter { node.overflow == .visible || node.frame.overlaps($0.frame) }
    }
}
