import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// Whether a story is ready for other languages.
extension Inspection {
    var missingStrings: [Flaw] {
        draft.missingStrings.compactMap { missing in
            switch missing {
            case .unknown(let key):
                flaw(ofString: key, lackedBy: nil)
            case .untranslated(let key):
                // Xcode collects the empty title of a picker too, which has nothing to translate.
                key.trimmed.isEmpty ? nil : flaw(ofString: key, lackedBy: scene.traits.locale)
            }
        }
    }

    /// - Parameter locale: Nil if no table has the key.
    private func flaw(ofString key: String, lackedBy locale: String?) -> Flaw? {
        let subject = locale.map { "\(key) \($0)" } ?? key
        let problem = locale == nil ? "is in no table" : "has no translation"
        let user = views.first { view in
            view.node.origins.flatMap(\.names).contains { $0 == "@\(key)" || $0.hasPrefix("@\(key)(") }
        }
        // A tool that makes up ids makes its keys from them, as in `a1B-c2-D3e.text`. Such a key says nothing by itself.
        let keyedView = views.first { view in
            guard view.node.hasGeneratedID, let id = view.node.id else { return false }
            return key.hasPrefix(id + ".")
        }
        // In Swift, a key is often the very text that is shown in place of its translation.
        let showing = views.first { $0.text?.setting.text == key || $0.node.accessibility.label == key }
        guard let view = user ?? keyedView ?? showing ?? views.first else { return nil }
        let place = keyedView.map { " of \($0.node.title)" } ?? ""
        var flaw = Flaw(
            .missingString, in: view, subject: subject, evidence: locale, "the string '\(key)'\(place) \(problem)")
        flaw.detail = subject
        flaw.name = locale.map { "\(key) (\($0))" } ?? key
        flaw.elementID = keyedView?.elementID
        return flaw
    }

    /// What stays on its side although the direction is the opposite of that in `original`.
    func unmirrored(from original: Inspection) -> [Flaw] {
        let before = original.viewsByPath
        let after = viewsByPath
        let exempt = draft.view?.spatialSources ?? []
        return views.flatMap { view -> [Flaw] in
            let node = view.node
            guard let old = before[node.path]?.node, !exempt.contains(node.source) else { return [] }
            var flaws: [Flaw] = []
            if let alignment = node.visibleAlignment, alignment == old.ownText?.alignment {
                flaws.append(Flaw(.notMirrored, in: view, "\(node.title) stays aligned to the \(alignment)"))
            }
            // The first child that stays is the one to mend: its neighbours follow it.
            let stuck = node.children.first { child in
                guard !child.isPart, !child.frame.isEmpty, let oldChild = before[child.path]?.node else { return false }
                return SideGaps(of: child, in: node).failsToMirror(SideGaps(of: oldChild, in: old))
            }
            if let stuck = stuck.flatMap({ after[$0.path] }) {
                flaws.append(Flaw(.notMirrored, in: stuck, "\(stuck.node.title) does not change sides"))
            }
            return flaws
        }
    }
}

/// The room to the left and to the right of a view in its parent.
private struct SideGaps {
    let left: Double
    let right: Double

    init(of child: SceneNode, in parent: SceneNode) {
        left = child.frame.x - parent.frame.x
        right = parent.frame.maxX - child.frame.maxX
    }

    /// Whether a view that was off centre by more than a point is still where it was, but for rounding.
    func failsToMirror(_ old: SideGaps) -> Bool {
        abs(old.left - old.right) > 1 && abs(left - old.left) < 0.5 && abs(right - old.right) < 0.5
    }
}

extension SceneNode {
    /// The side that its text keeps to. Nil if the text is centred, or fills its frame so that no side shows.
    fileprivate var visibleAlignment: HorizontalPosition? {
        guard let text = ownText, text.alignment != .center else { return nil }
        let hasRoomToMove = text.setting.lines.count > 1 || frame.width > text.setting.size.width + 1
        return hasRoomToMove ? text.alignment : nil
    }
}

extension ViewNode {
    /// The source locations of the views that stand for time or space, and so must not mirror.
    fileprivate var spatialSources: Set<SourceLocation?> {
        var sources: Set<SourceLocation?> = [.playback, .spatial].contains(semanticContent) ? [source] : []
        for child in children { sources.formUnion(child.spatialSources) }
        return sources
    }
}
