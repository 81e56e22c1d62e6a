import StoryboxDesign
import StoryboxScene
import StoryboxSystem

/// One stop of VoiceOver.
package struct SpokenElement: Sendable {
    package let node: SceneNode
    /// Nil if nothing names it.
    package let label: String?

    /// Its label, value and traits, as they are said.
    package var speech: String {
        let traits = node.accessibility
        return [
            traits.isSelected ? "selected" : nil, label, traits.value, traits.isEnabled ? nil : "dimmed",
            traits.isHeader ? "heading" : traits.role?.spokenName, traits.hint,
        ].compactMap { $0 }.joined(separator: ", ")
    }
}

extension Scene {
    /// Each container's views from top to bottom, and those side by side in the direction of reading.
    package var readingOrder: [SpokenElement] { elements(in: root, cellLabel: nil) }

    /// - Parameter cellLabel: The text of the table cell around the node, which names a switch in it.
    private func elements(in node: SceneNode, cellLabel: String?) -> [SpokenElement] {
        let traits = node.accessibility
        guard !traits.isHidden, node.opacity > 0 else { return [] }
        let label = node.spokenText
        if node.isControl || traits.isOneElement || traits.label != nil || traits.role == .indicator {
            return [SpokenElement(node: node, label: label ?? (traits.role == .toggle ? cellLabel : nil))]
        }
        if traits.role == .text, label != nil { return [SpokenElement(node: node, label: label)] }
        let cellLabel = node.kind.hasSuffix("TableViewCell") ? label : cellLabel
        return inReadingOrder(node.children).flatMap { elements(in: $0, cellLabel: cellLabel) }
    }

    private func inReadingOrder(_ nodes: [SceneNode]) -> [SceneNode] {
        var rows: [[SceneNode]] = []
        for node in nodes.sorted(by: { $0.frame.y < $1.frame.y }) {
            if let first = rows.last?.first, node.frame.middle(.vertical) < first.frame.maxY {
                rows[rows.count - 1].append(node)
            } else {
                rows.append([node])
            }
        }
        return rows.flatMap { row in
            row.sorted { traits.direction == .leftToRight ? $0.frame.x < $1.frame.x : $0.frame.maxX > $1.frame.maxX }
        }
    }
}

extension SceneNode {
    fileprivate var spokenText: String? {
        guard !accessibility.isHidden else { return nil }
        if let label = accessibility.label, !label.trimmed.isEmpty { return label }
        if case .text(let text) = content, !text.setting.text.trimmed.isEmpty { return text.setting.text }
        let words = children.compactMap(\.spokenText)
        return words.isEmpty ? nil : words.joined(separator: ", ")
    }
}

extension Accessibility.Role {
    var spokenName: String? {
        switch self {
        case .text, .indicator: nil
        case .image: "image"
        case .button, .segment: "button"
        case .textField: "text field"
        case .toggle: "switch"
        case .adjustable: "adjustable"
        }
    }
}
