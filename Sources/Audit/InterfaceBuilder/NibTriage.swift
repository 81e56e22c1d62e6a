import StoryboxCatalog
import StoryboxDesign
import StoryboxResources
import StoryboxScene
import StoryboxSystem

/// Tells an app's flaws from those of its Interface Builder file, which is only half of a screen: code does the rest.
struct NibTriage: Sendable {
    private struct Place: Hashable {
        let rule: AuditRule
        let subject: String

        init(_ flaw: Flaw) { (rule, subject) = (flaw.identity.rule, flaw.identity.subject) }
    }

    /// What the file's author saw in Xcode.
    private let savedFlaws: Set<Place>
    private let savedFrames: [String: Rect]
    /// The texts that cannot be seen on the saved canvas, so code must colour them or what lies behind them.
    private let unseenTexts: Set<String>
    /// The views that are put away behind another, until code brings them out.
    private let coveredViews: Set<String>
    private let savedTextSize: TextSize
    private let hasRightToLeftLocale: Bool

    init(saved: Inspection, locales: [String]) {
        savedFlaws = Set(saved.flaws.map(Place.init))
        savedFrames = saved.viewsByPath.mapValues(\.node.frame)
        unseenTexts = Set(saved.scene.paintedTexts.filter { $0.contrast < Scene.vanishingContrast }.map(\.node.path))
        coveredViews = saved.coveredViews
        savedTextSize = saved.scene.traits.textSize
        hasRightToLeftLocale = locales.contains {
            PseudoLocale(named: $0) == nil && TraitOverrides(locale: $0).applied().direction == .rightToLeft
        }
    }

    /// Leaves out what is by design, and makes a note of what code may well put right.
    func sift(_ flaws: [Flaw], in inspection: Inspection) -> [Flaw] {
        let views = inspection.viewsByPath
        return flaws.filter { !isByDesign($0, among: views) }.map { flaw in
            guard let view = views[flaw.path]?.node, isInDoubt(flaw, in: view, at: inspection.scene.traits.textSize)
            else { return flaw }
            var note = flaw
            note.identity.severity = .note
            return note
        }
    }

    private func isByDesign(_ flaw: Flaw, among views: [String: SeenView]) -> Bool {
        let (rule, path) = (flaw.identity.rule, flaw.identity.subject)
        if rule.isAboutRoom, coveredViews.contains(path) || flaw.pathBeneath.map(coveredViews.contains) == true {
            return true
        }
        switch rule {
        case .truncated:
            return views[path]?.control?.isWheel == true
        case .clipped:
            return savedFlaws.contains(Place(flaw))
        case .overlap:
            let beneath = flaw.pathBeneath ?? ""
            // Text that its row cuts off never reaches the next row.
            return Self.collide(savedFrames[path], savedFrames[beneath])
                || !Self.collide(views[path]?.visibleInk, views[beneath]?.visibleInk)
        case .contrast:
            return unseenTexts.contains(path)
        default:
            return false
        }
    }

    private static func collide(_ one: Rect?, _ other: Rect?) -> Bool {
        guard let one, let shared = other?.intersection(one) else { return false }
        return min(shared.width, shared.height) > Inspection.slack
    }

    private func isInDoubt(_ flaw: Flaw, in view: SceneNode, at textSize: TextSize) -> Bool {
        // Nearly every cell has a class, for its outlets, and few of those restyle UIKit's own labels.
        let isRestyled = view.customClass != nil && !view.kind.hasSuffix("Cell")
        let isReachedByCode = view.customClass != nil || view.outlet != nil
        return switch flaw.identity.rule {
        case .truncated: isRestyled || savedFlaws.contains(Place(flaw))
        // Xcode would have shown one on its canvas, and what large text loses to one is a flaw of its own.
        case .conflict: savedFlaws.contains(Place(flaw)) || textSize != savedTextSize
        case .clipped, .overlap, .fixedFont: isRestyled
        case .contrast, .missingLabel, .missingString: isReachedByCode
        case .targetSize: isRestyled || view.isBlank
        case .notMirrored: !hasRightToLeftLocale
        }
    }
}

extension Inspection {
    fileprivate var coveredViews: Set<String> {
        var covers: [SceneNode] = []
        var covered: Set<String> = []
        // What can be scrolled has no clip, and comes out from under its cover.
        for view in views.reversed() where view.clip != nil {
            let node = view.node
            if covers.contains(where: { $0.frame.contains(node.frame) && !$0.path.hasPrefix(node.path + "/") }) {
                covered.insert(node.path)
            } else if node.background?.alpha == 1, node.opacity == 1, !node.isPart {
                covers.append(node)
            }
        }
        return covered
    }
}

extension SeenView {
    fileprivate var visibleInk: Rect { clip?.intersection(node.inkFrame) ?? node.inkFrame }
}

extension SceneNode {
    /// Whether it has neither a title nor an image yet, which would give it its size.
    fileprivate var isBlank: Bool {
        allNodes.allSatisfy { node in
            if case .text = node.content { node.ownText == nil } else { node.content == nil }
        }
    }
}
