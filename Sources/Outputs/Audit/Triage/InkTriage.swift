import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// For an app's own stories. The rules go by frames and colours, and this asks whether anybody would notice.
struct InkTriage {
    private let views: [String: SeenView]

    init(_ inspection: Inspection) {
        views = inspection.viewsByPath
    }

    func sift(_ flaws: [Flaw]) -> [Flaw] {
        flaws.map { flaw in doubt(about: flaw).map(flaw.doubted) ?? flaw }
    }

    private func doubt(about flaw: Flaw) -> String? {
        guard let view = views[flaw.identity.subject] else { return nil }
        let node = view.node
        if view.isCollapsed, flaw.identity.rule == .targetSize { return "a view around it has no size" }
        if !view.takesTouches, [.targetSize, .missingLabel].contains(flaw.identity.rule) {
            return "it takes no touches"
        }
        switch flaw.identity.rule {
        case .overlap:
            guard let beneath = flaw.beneath.flatMap({ views[$0.path]?.node }) else { return nil }
            let isSeen = node.drawnFrames.contains { beneath.drawnFrames.contains(where: $0.collides) }
            return isSeen ? nil : "nothing is drawn where they meet"
        case .clipped:
            return node.drawnFrames.isEmpty ? "it draws nothing" : nil
        case .contrast:
            let isOrnament = node.ownText?.setting.text.allSatisfy { !$0.isLetter && !$0.isNumber } ?? false
            return isOrnament ? "it has no letters or digits" : nil
        case .missingLabel:
            return node.allNodes.contains(where: \.isSymbol) ? "iOS has labels of its own for many symbols" : nil
        case .targetSize:
            let isSwitch = node.accessibility.role == .toggle && node.frame.width < node.frame.height
            return isSwitch ? "iOS does not squeeze a switch" : nil
        default:
            return nil
        }
    }
}

extension SceneNode {
    var isSymbol: Bool {
        if case .symbol = content { true } else { false }
    }

    /// Where it and the views within it put text, a picture, a fill or a border.
    fileprivate var drawnFrames: [Rect] {
        allNodes.compactMap { node in
            if (node.background?.alpha ?? 0) > 0 || node.border != nil { return node.frame }
            return node.content == nil ? nil : node.inkFrame
        }
    }
}
