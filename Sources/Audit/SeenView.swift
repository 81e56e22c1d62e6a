import StoryboxDesign
import StoryboxScene
import StoryboxSystem

/// A visible node, with what the rules need to know of the views around it.
struct SeenView {
    let node: SceneNode
    /// The view that the node is a part of, or the node itself.
    let owner: SceneNode
    /// The nearest control around the node.
    let control: SceneNode?
    /// Beyond this the node is cut off. Nil where it can be scrolled or paged into view.
    let clip: Rect?
    let ids: [String]
    let isEnabled: Bool

    /// The node's own text, unless it is blank or only stands for an app's data.
    var text: TextContent? { node.ownText }

    fileprivate func child(_ child: SceneNode) -> SeenView {
        let revealsMore = node.overflow == .scrolls || node.kind == "LMPageView" || node.isWheel
        let inner = node.overflow == .clipped ? clip?.intersection(node.frame) ?? node.frame : clip
        return SeenView(
            node: child, owner: child.isPart ? owner : child, control: node.isControl ? node : control,
            clip: revealsMore ? nil : inner, ids: ids + [child.id].compactMap { $0 },
            isEnabled: isEnabled && child.accessibility.isEnabled)
    }
}

extension Scene {
    /// Parents first.
    var seenViews: [SeenView] {
        // A story that is no screen may be set anywhere, but nowhere wider than the device.
        let margin = isScreen ? 0 : traits.screenSize.width - root.frame.width
        let reach = isScreen ? 0 : Limits.points
        let screen = root.frame.inset(by: Insets(horizontal: -margin, vertical: -reach))
        var pending = [
            SeenView(
                node: root, owner: root, control: nil, clip: screen, ids: [root.id].compactMap { $0 },
                isEnabled: root.accessibility.isEnabled)
        ]
        var views: [SeenView] = []
        while let view = pending.popLast() {
            guard view.node.opacity > 0 else { continue }
            views.append(view)
            pending += view.node.children.reversed().map(view.child)
        }
        return views
    }
}

extension SceneNode {
    var isControl: Bool { [.button, .segment, .textField, .toggle, .adjustable].contains(accessibility.role) }
    var isWheel: Bool { accessibility.role == .adjustable && overflow == .clipped }

    var ownText: TextContent? {
        guard case .text(let text) = content, !text.isPlaceholder, !text.setting.text.trimmed.isEmpty else {
            return nil
        }
        return text
    }

    /// This node and all within it, parts included.
    var allNodes: [SceneNode] { [self] + children.flatMap(\.allNodes) }

    /// The part of the frame that the node's text covers, or all of it.
    var inkFrame: Rect {
        guard let text = ownText else { return frame }
        var ink = frame.centering(text.setting.size).intersection(frame)
        if text.alignment != .center { ink.origin.x = text.alignment == .left ? frame.x : frame.maxX - ink.width }
        return ink
    }

    /// What a message calls this view.
    var title: String {
        if let text = ownText { return text.setting.text.quoted }
        let words = allNodes.lazy.compactMap(\.ownText).first?.setting.text ?? accessibility.label
        let name = isPart ? accessibility.role?.spokenName ?? "part" : kind
        if isFromNib {
            return (customClass ?? name) + ((outlet ?? (givenName ?? words)?.quoted).map { " " + $0 } ?? "")
        }
        return name + (id.map { " #\($0)" } ?? words.map { " " + $0.quoted } ?? "")
    }
}

extension String {
    var quoted: String {
        let line = prefix(200).split(whereSeparator: \.isWhitespace).joined(separator: " ")
        return "“\(line.count > 32 ? line.prefix(31).trimmed + "…" : line)”"
    }
}
