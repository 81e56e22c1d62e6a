import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// A visible node, with what the rules need to know of the views around it.
struct SeenView {
    let node: SceneNode
    /// The view that the node is a part of, or the node itself.
    let owner: SceneNode
    /// The nearest control around the node.
    let control: SceneNode?
    /// Beyond this the node is cut off. Nil where it can be scrolled or paged into view.
    let clip: Rect?
    /// The ids of the node and of the views around it.
    let ids: [String]
    let isEnabled: Bool
    let takesTouches: Bool
    /// Whether a view around it has no area, and shows nothing beyond that.
    let isCollapsed: Bool
    /// The id of the element that the node comes from, which is the node's own unless it is a part or an item.
    let elementID: ElementID?

    var text: TextContent? { node.ownText }

    fileprivate func child(_ child: SceneNode) -> SeenView {
        let revealsMore = node.overflow == .scrolls || node.roles.contains(.pagesChildren) || node.isWheel
        let inner = node.overflow == .clipped ? clip?.intersection(node.frame) ?? node.frame : clip
        return SeenView(
            node: child,
            owner: child.isPart ? owner : child,
            control: node.isControl ? node : control,
            clip: revealsMore ? nil : inner,
            ids: ids + [child.id].compactMap { $0 },
            isEnabled: isEnabled && child.accessibility.isEnabled,
            takesTouches: takesTouches && !child.roles.contains(.takesNoTouches),
            isCollapsed: isCollapsed || (node.frame.isEmpty && node.overflow != .visible),
            elementID: ElementID(of: child) ?? (child.source == node.source ? elementID : nil))
    }
}

/// The id of a view, and whether a tool made it up.
struct ElementID: Hashable, Sendable {
    let text: String
    let isGenerated: Bool

    fileprivate init?(of node: SceneNode) {
        guard let id = node.id else { return nil }
        text = id
        isGenerated = node.hasGeneratedID
    }
}

extension Scene {
    /// Every visible node, each after its parent.
    var seenViews: [SeenView] {
        // An app can put a component anywhere on a screen. So it is cut off only by the width of the device.
        let spareWidth = traits.screenSize.width - root.frame.width
        let anywhere = root.frame.inset(by: Insets(horizontal: -spareWidth, vertical: -Limits.points))
        let screen = isScreen ? root.frame : anywhere
        var pending = [
            SeenView(
                node: root, owner: root, control: nil, clip: screen, ids: [root.id].compactMap { $0 },
                isEnabled: root.accessibility.isEnabled, takesTouches: !root.roles.contains(.takesNoTouches),
                isCollapsed: false, elementID: ElementID(of: root))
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
    /// A control that code gives subviews becomes a container, with the control as its part.
    var isOrWrapsControl: Bool { isControl || children.contains { $0.isPart && $0.isControl } }
    /// Whether it is a picker, whose rows UIKit lays out and fades.
    var isWheel: Bool { accessibility.role == .adjustable && overflow == .clipped }

    func sharesRows(with other: SceneNode) -> Bool { frame.y < other.frame.maxY && other.frame.y < frame.maxY }

    /// The text that the node itself draws, unless that is blank or only stands for an app's data.
    var ownText: TextContent? {
        guard case .text(let text) = content, !text.isPlaceholder, !text.setting.text.trimmed.isEmpty else {
            return nil
        }
        return text
    }

    /// The part of the frame that the node's text covers, or all of it.
    var inkFrame: Rect {
        guard let text = ownText else { return frame }
        var ink = frame.centering(text.setting.size).intersection(frame)
        if text.alignment != .center { ink.origin.x = text.alignment == .left ? frame.x : frame.maxX - ink.width }
        return ink
    }

    /// `inkFrame` without the blank space that a line has above and below its letters.
    var letterFrame: Rect {
        guard let setting = ownText?.setting else { return frame }
        let lineHeight = setting.size.height / Double(max(setting.lines.count, 1))
        let height = setting.size.height - max(lineHeight - setting.font.size, 0)
        let ink = inkFrame
        return ink.centering(Size(width: ink.width, height: min(height, ink.height)))
    }
}

extension Rect {
    /// Less overlap than this, in points, is lost in the white space around letters.
    static let inkSlack: Double = 2

    /// Whether the two overlap enough to be noticed.
    func collides(with other: Rect) -> Bool {
        let shared = intersection(other)
        return min(shared.width, shared.height) > Self.inkSlack
    }
}
