import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// For a story that an app's code completes. It tells the app's flaws from those that only the story has, by comparing
/// each with the canvas: the story in its own traits, as its author saw it.
struct CodeTriage: Sendable {
    /// A flaw, whatever its severity.
    private struct FlawKey: Hashable {
        let rule: AuditRule
        let subject: String

        init(_ flaw: Flaw) {
            rule = flaw.identity.rule
            subject = flaw.identity.subject
        }
    }

    private let canvasFlaws: Set<FlawKey>
    private let canvasFrames: [String: Rect]
    private let canvasTexts: [String: String]
    private let canvasTextSize: TextSize
    /// The paths of texts that cannot be seen on the canvas, so code must colour them or what lies behind them.
    private let invisibleTexts: Set<String>
    /// The paths of views that are put away behind another, until code brings them out.
    private let coveredViews: Set<String>

    init(canvas: Inspection) {
        let invisible = canvas.scene.paintedTexts.filter { $0.contrast < Scene.vanishingContrast }
        canvasFlaws = Set(canvas.flaws.map(FlawKey.init))
        canvasFrames = canvas.viewsByPath.mapValues(\.node.frame)
        canvasTexts = canvas.viewsByPath.compactMapValues(\.text?.setting.text)
        canvasTextSize = canvas.scene.traits.textSize
        invisibleTexts = Set(invisible.map(\.node.path))
        coveredViews = canvas.coveredViews
    }

    /// Leaves out what is by design, and makes a note of what code may well put right.
    func sift(_ flaws: [Flaw], in inspection: Inspection) -> [Flaw] {
        let views = inspection.viewsByPath
        let textSize = inspection.scene.traits.textSize
        let awaitsColors = inspection.scene.awaitsColors
        return flaws.filter { !isByDesign($0, among: views) }.map { flaw in
            guard let view = views[flaw.path]?.node else { return flaw }
            let rule = flaw.identity.rule
            if rule == .contrast, awaitsColors { return flaw.doubted }
            if rule.isAboutRoom, liesInBar(view, among: views) { return flaw.doubted }
            if rule == .truncated, showsSampleData(view, among: views) { return flaw.doubted }
            return isInDoubt(flaw, in: view, at: textSize) ? flaw.doubted : flaw
        }
    }

    private func isByDesign(_ flaw: Flaw, among views: [String: SeenView]) -> Bool {
        let path = flaw.identity.subject
        let beneath = flaw.beneath?.path ?? ""
        if flaw.identity.rule.isAboutRoom, coveredViews.contains(path) || coveredViews.contains(beneath) { return true }
        switch flaw.identity.rule {
        case .truncated:
            return views[path]?.control?.isWheel == true
        case .clipped:
            return canvasFlaws.contains(FlawKey(flaw))
        case .overlap:
            let wasDrawnSo = Self.collide(canvasFrames[path], canvasFrames[beneath])
            // Text that its row cuts off never reaches the next row.
            let isSeen = Self.collide(views[path]?.visibleInk, views[beneath]?.visibleInk)
            return wasDrawnSo || !isSeen || liesOnPanel(path, drawnOver: beneath, among: views)
        case .contrast:
            return invisibleTexts.contains(path)
        default:
            return false
        }
    }

    /// Whether a view belongs to a panel, such as a dialog, that the canvas already has over the other view.
    private func liesOnPanel(_ path: String, drawnOver beneath: String, among views: [String: SeenView]) -> Bool {
        views.values.contains { panel in
            let inside = panel.node.path + "/"
            guard path.hasPrefix(inside), !beneath.hasPrefix(inside) else { return false }
            let isFilled = (panel.node.background?.alpha ?? 0) > 0
            return isFilled && Self.collide(canvasFrames[panel.node.path], canvasFrames[beneath])
        }
    }

    /// Whether it is an item of a bar, or part of one. UIKit squeezes the items of a full bar, and Storybox does not.
    private func liesInBar(_ view: SceneNode, among views: [String: SeenView]) -> Bool {
        views.values.contains { bar in
            view.path.hasPrefix(bar.node.path + "/") && bar.node.children.contains { $0.roles.contains(.sizedBySystem) }
        }
    }

    /// Whether a label's text only stands for data: it has an outlet, and shows a number or lies in a table's row.
    /// Text that somebody has translated is meant to be shown.
    private func showsSampleData(_ view: SceneNode, among views: [String: SeenView]) -> Bool {
        guard view.outlet != nil, let text = view.ownText?.setting.text, text == canvasTexts[view.path] else {
            return false
        }
        guard text.contains(where: \.isLetter) else { return true }
        return views.values.contains { $0.node.roles.contains(.tableRow) && view.path.hasPrefix($0.node.path + "/") }
    }

    private static func collide(_ one: Rect?, _ other: Rect?) -> Bool {
        guard let one, let other else { return false }
        return other.collides(with: one)
    }

    private func isInDoubt(_ flaw: Flaw, in view: SceneNode, at textSize: TextSize) -> Bool {
        let isRestyled = view.roles.contains(.restyledByCode)
        let isReachedByCode = !view.roles.contains(.completedByCode) && (view.customClass != nil || view.outlet != nil)
        let isOnCanvas = canvasFlaws.contains(FlawKey(flaw))
        return switch flaw.identity.rule {
        case .truncated: isRestyled || isOnCanvas
        // The author's editor would have shown a real conflict on the canvas. One that larger text causes shows
        // as truncation or clipping, which is reported by itself.
        case .conflict: isOnCanvas || textSize != canvasTextSize
        case .clipped, .overlap, .fixedFont: isRestyled
        case .contrast, .missingLabel, .missingString: isReachedByCode
        case .targetSize: isRestyled || view.isBlank
        case .ambiguous, .notMirrored: false
        }
    }
}

extension Inspection {
    /// The paths of the views that lie wholly behind an opaque one.
    fileprivate var coveredViews: Set<String> {
        var covers: [SceneNode] = []
        var covered: Set<String> = []
        // From front to back. What can be scrolled has no clip, and comes out from under its cover.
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
