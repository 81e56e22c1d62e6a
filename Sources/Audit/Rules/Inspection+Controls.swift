import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxSystem

/// Whether controls can be hit, and found without sight.
extension Inspection {
    private static let leastTarget = 44.0

    var smallTargets: [Flaw] {
        // Controls shrink with small text, as Apple's do.
        guard scene.traits.textSize.step >= TextSize.l.step else { return [] }
        return views.compactMap { view in
            let (node, size) = (view.node, view.node.frame.size)
            guard node.isControl, view.isEnabled, view.control == nil, !node.frame.isEmpty,
                min(size.width, size.height) < Self.leastTarget - Rect.tolerance, node.text?.isPlaceholder != true
            else { return nil }
            return Flaw(
                .targetSize, in: view, isNote: node.hasStockSize,
                "\(node.title) is \(size.width.compact) × \(size.height.compact) pt, and a finger needs 44 × 44")
        }
    }

    var missingLabels: [Flaw] {
        let byPath = viewsByPath
        return scene.readingOrder.compactMap { element in
            let node = element.node
            guard element.label == nil, node.isControl, let view = byPath[node.path] else { return nil }
            return Flaw(
                .missingLabel, in: view, isNote: node.isNamedByUIKit, "\(node.title) has no label for VoiceOver")
        }
    }
}

extension SceneNode {
    private var isBarItem: Bool { ["item", "UIBarButtonItem", "UITabBarItem"].contains(kind) }

    fileprivate var isNamedByUIKit: Bool { isPart || isBarItem || ["UIStepper", "UIPageControl"].contains(kind) }

    /// Whether iOS makes such a control this size when it is left alone.
    fileprivate var hasStockSize: Bool {
        // The lowest of UIKit's controls is a bare text field, and the lowest of its padded buttons is the small one.
        let (bareHeight, paddedHeight) = (20.0, 28.0)
        if isPart || isBarItem { return true }
        guard accessibility.role == .button else { return min(frame.width, frame.height) >= bareHeight }
        let nodes = allNodes
        if let text = nodes.lazy.compactMap(\.ownText).first {
            return frame.height >= paddedHeight || abs(frame.height - text.setting.size.height) < 1
        }
        let isBareSymbol = nodes.contains { node in
            if case .symbol = node.content { node.frame == frame && frame.height > bareHeight } else { false }
        }
        // A configuration pads a symbol more at its sides than above it.
        return isBareSymbol || frame.height >= paddedHeight && frame.width >= max(40, frame.height + 4)
    }
}
