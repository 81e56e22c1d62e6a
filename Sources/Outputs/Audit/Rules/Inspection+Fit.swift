import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// Whether everything has the room that it needs.
extension Inspection {
    var truncated: [Flaw] {
        views.compactMap { view in
            guard let setting = view.text?.setting, setting.isTruncated else { return nil }
            // A field scrolls its text, and a wheel is UIKit's own to lay out.
            let isStock = view.control.map { $0.accessibility.role == .textField || $0.isWheel } ?? false
            var flaw = Flaw(
                .truncated, in: view, isNote: isStock, isEstimated: setting.isEstimated,
                "\(view.node.title) is truncated")
            if view.owner.isOrWrapsControl { flaw.signature = view.owner.customClass }
            return flaw
        }
    }

    var clipped: [Flaw] {
        views.compactMap { view in
            guard view.text != nil || view.node.isControl, view.control?.isWheel != true, let problem = view.clipping
            else { return nil }
            return Flaw(.clipped, in: view, isEstimated: view.node.isEstimated, "\(view.node.title) \(problem)")
        }
    }

    var overlaps: [Flaw] {
        let byPath = viewsByPath
        return CollisionFinder(in: scene.root).collisions.compactMap { under, over in
            guard let view = byPath[over.path] else { return nil }
            var flaw = Flaw(
                .overlap, in: view, isEstimated: under.isEstimated || over.isEstimated,
                "\(over.title) overlaps \(under.title)")
            flaw.ids += byPath[under.path]?.ids ?? []
            flaw.beneath = Flaw.Overlapped(
                path: under.path, name: under.title, elementID: byPath[under.path]?.elementID)
            return flaw
        }
    }

    var conflicts: [Flaw] {
        views.flatMap { view in
            view.node.warnings.compactMap { warning in
                guard let conflict = ConflictWarning(warning.message) else { return nil }
                var flaw = Flaw(
                    .conflict, in: view, subject: "\(warning.location) \(view.node.path)", evidence: conflict.broken,
                    conflict.brief)
                flaw.location = warning.location
                flaw.detail = ""
                flaw.name = conflict.lastingName
                flaw.elementID = nil
                flaw.signature = conflict.constants ?? "\(warning.location)"
                if conflict.brief != warning.message { flaw.explanation = warning.message }
                return flaw
            }
        }
    }

    /// Only the outermost of such views, since those within it usually follow.
    var ambiguous: [Flaw] {
        var reported: [String] = []
        return views.compactMap { view in
            let node = view.node
            guard let open = node.ambiguityInWords, !reported.contains(where: node.path.hasPrefix) else { return nil }
            reported.append(node.path + "/")
            return Flaw(
                .ambiguous, in: view, isNote: true, "the constraints do not decide the \(open) of \(node.title)")
        }
    }
}

extension SeenView {
    /// How the view is cut off, as the end of a message; nil if it is whole.
    fileprivate var clipping: String? {
        if let text, text.setting.font.size > node.frame.height + Rect.inkSlack { return "is taller than its frame" }
        // A control that is cut off is reported itself, and its title is not reported again.
        let isControlCut = control?.isCut(by: clip) ?? false
        if node.isCut(by: clip), !isControlCut { return "is cut off" }
        if let control, control.overflow == .visible, node.letterFrame.isCut(by: control.frame) {
            return "spills out of its control"
        }
        return nil
    }
}

extension SceneNode {
    /// A control can lose this much of its width or height unnoticed, if that is only its padding.
    private static let sparePadding = 0.25

    fileprivate func isCut(by clip: Rect?) -> Bool {
        guard let clip, letterFrame.isCut(by: clip) else { return false }
        let contents = allNodes.filter { $0.content != nil }
        guard isControl, !contents.isEmpty else { return true }
        let shown = frame.intersection(clip)
        let lostShare = 1 - min(shown.width / frame.width, shown.height / frame.height)
        return lostShare > Self.sparePadding || contents.contains { $0.letterFrame.isCut(by: clip) }
    }
}

extension Rect {
    fileprivate func isCut(by clip: Rect?) -> Bool {
        guard let clip else { return false }
        return !clip.inset(by: Insets(all: -Self.inkSlack)).contains(self)
    }
}
