import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// One stop of VoiceOver.
package struct SpokenElement: Sendable {
    package let node: SceneNode
    /// Nil if nothing names it.
    package let label: String?

    /// Its label, value and traits, as they are said.
    package var speech: String {
        let traits = node.accessibility
        let phrases = [
            traits.isSelected ? "selected" : nil,
            label,
            traits.value,
            traits.isEnabled ? nil : "dimmed",
            traits.isHeader ? "heading" : traits.role?.spokenName.map { traits.isSecure ? "secure " + $0 : $0 },
            traits.hint,
        ]
        return phrases.compactMap { $0 }.joined(separator: ", ")
    }
}

extension Scene {
    /// What VoiceOver reads, in its order. It finishes each container before it goes on to the next.
    package var readingOrder: [SpokenElement] { elements(in: root, rowLabel: nil) }

    /// - Parameter rowLabel: The text of the table row around the node, which names a switch in it.
    private func elements(in node: SceneNode, rowLabel: String?) -> [SpokenElement] {
        let accessibility = node.accessibility
        guard !accessibility.isHidden, node.opacity > 0 else { return [] }
        let label = node.spokenText
        let isOneStop =
            node.isControl || accessibility.isOneElement || accessibility.label != nil
            || accessibility.role == .indicator || (accessibility.role == .text && label != nil)
        if isOneStop {
            let inherited = accessibility.role == .toggle ? rowLabel : nil
            return [SpokenElement(node: node, label: label ?? inherited)]
        }
        let rowLabel = node.roles.contains(.tableRow) ? label : rowLabel
        return node.children.inReadingOrder(traits.direction).flatMap { elements(in: $0, rowLabel: rowLabel) }
    }
}

extension SceneNode {
    /// Its label, or else its text, or else all that is said of its children.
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
