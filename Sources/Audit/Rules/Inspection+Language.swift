import StoryboxCatalog
import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSystem

/// Whether a story is ready for other languages.
extension Inspection {
    var missingStrings: [Flaw] {
        draft.missingStrings.compactMap { missing in
            let (key, subject, problem) =
                switch missing {
                case .unknown(let key): (key, key, "is in no table")
                case .untranslated(let key): (key, "\(key) \(scene.traits.locale)", "has no translation")
                }
            let user = views.first { view in
                view.node.origins.flatMap(\.names).contains { $0 == "@\(key)" || $0.hasPrefix("@\(key)(") }
            }
            // Interface Builder's keys start with the id of their object.
            let object = views.first { $0.node.isFromNib && $0.node.id.map { key.hasPrefix($0 + ".") } == true }
            guard let view = user ?? object ?? views.first else { return nil }
            let place = object.map { " of \($0.node.title)" } ?? ""
            var flaw = Flaw(.missingString, in: view, subject: subject, "the string '\(key)'\(place) \(problem)")
            flaw.detail = subject
            return flaw
        }
    }

    /// What stays on its side although the direction is the opposite of that in `original`.
    func unmirrored(from original: Inspection) -> [Flaw] {
        let (before, after) = (original.viewsByPath, viewsByPath)
        let spatial = draft.view?.spatialSources ?? []
        return views.flatMap { view -> [Flaw] in
            let node = view.node
            guard let old = before[node.path]?.node, !spatial.contains(node.source) else { return [] }
            var flaws: [Flaw] = []
            if let text = view.text, text.alignment != .center, text.alignment == old.ownText?.alignment,
                text.setting.lines.count > 1 || node.frame.width > text.setting.size.width + 1
            {
                flaws.append(Flaw(.notMirrored, in: view, "\(node.title) stays aligned to the \(text.alignment)"))
            }
            // The first child that stays is the one to mend: its neighbours follow it.
            let stuck = node.children.first { child in
                guard !child.isPart, !child.frame.isEmpty, let was = before[child.path]?.node.frame else {
                    return false
                }
                let (left, right) = (was.x - old.frame.x, old.frame.maxX - was.maxX)
                return abs(left - right) > 1 && abs(child.frame.x - node.frame.x - left) < 0.5
                    && abs(node.frame.maxX - child.frame.maxX - right) < 0.5
            }
            if let stuck = stuck.flatMap({ after[$0.path] }) {
                flaws.append(Flaw(.notMirrored, in: stuck, "\(stuck.node.title) does not change sides"))
            }
            return flaws
        }
    }
}

extension ViewNode {
    /// Where the views are written that say that they stand for time or space, and so must not mirror.
    fileprivate var spatialSources: Set<SourceLocation?> {
        children.reduce([.playback, .spatial].contains(semanticContent) ? [source] : []) { $0.union($1.spatialSources) }
    }
}
