import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// Whether controls can be hit, and found without sight.
extension Inspection {
    var smallTargets: [Flaw] {
        // Controls shrink with small text, as Apple's do.
        guard scene.traits.textSize.step >= TextSize.l.step else { return [] }
        let least = SystemMetrics.standard.touchTarget
        return views.compactMap { view in
            let node = view.node
            let size = node.frame.size
            guard node.isControl, view.isEnabled, view.control == nil, !node.frame.isEmpty,
                min(size.width, size.height) < least - Rect.tolerance, node.text?.isPlaceholder != true
            else { return nil }
            let measured = "\(size.width.compact) × \(size.height.compact) pt"
            var flaw = Flaw(
                .targetSize, in: view, isNote: node.hasStockSize, evidence: measured,
                "\(node.title) is \(measured), and a finger needs \(least.compact) × \(least.compact)")
            flaw.shortfall = least - min(size.width, size.height)
            return flaw
        }
    }

    var missingLabels: [Flaw] {
        let byPath = viewsByPath
        return scene.readingOrder.compactMap { element in
            let node = element.node
            guard element.label == nil, node.isControl, let view = byPath[node.path] else { return nil }
            let isNamedByUIKit = node.isPart || node.roles.contains(.labelledBySystem)
            var flaw = Flaw(.missingLabel, in: view, isNote: isNamedByUIKit, "\(node.title) has no label for VoiceOver")
            flaw.signature = node.accessibility.role?.spokenName
            return flaw
        }
    }
}

extension SceneNode {
    /// The lowest of UIKit's controls is a text field with no border.
    private static let bareControlHeight = 20.0
    /// The lowest of its padded buttons is the small one.
    private static let paddedButtonHeight = 28.0
    /// A padded button with only a symbol is at least this wide.
    private static let paddedSymbolWidth = 40.0
    /// Its padding is wider than it is high, so the button is too, by at least this much.
    private static let paddedSymbolExtraWidth = 4.0

    /// Whether iOS makes such a control this size when it is left alone.
    fileprivate var hasStockSize: Bool {
        if isPart || roles.contains(.sizedBySystem) { return true }
        guard accessibility.role == .button else { return min(frame.width, frame.height) >= Self.bareControlHeight }
        let isPadded = frame.height >= Self.paddedButtonHeight
        let nodes = allNodes
        if let text = nodes.firstResult(of: \.ownText) {
            let isBareTitle = abs(frame.height - text.setting.size.height) < 1
            // A symbol beside the title can be a little taller than it.
            let isBareLabel = nodes.contains { $0.isSymbol && abs(frame.height - $0.frame.height) < 1 }
            return isPadded || isBareTitle || (isBareLabel && frame.height > Self.bareControlHeight)
        }
        let isBareSymbol = nodes.contains { $0.isSymbol && $0.frame == frame } && frame.height > Self.bareControlHeight
        let leastPaddedWidth = max(Self.paddedSymbolWidth, frame.height + Self.paddedSymbolExtraWidth)
        return isBareSymbol || (isPadded && frame.width >= leastPaddedWidth)
    }
}
