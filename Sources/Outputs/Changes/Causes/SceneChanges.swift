import StoryboxDesign
import StoryboxSupport

/// What differs between two scenes, in words. It gives each cause once, and only counts the views that made room.
package struct SceneChanges: Sendable {
    /// One change, to one view or to several alike.
    package struct Cause: Sendable {
        /// Such as `UILabel "hi" and 2 more: color #000000ff → #ff0000ff`.
        package let sentence: String
        /// Where those views are in each scene, for records that were made from one.
        package let oldPaths: [String]
        package let newPaths: [String]
    }

    /// In the order of the views. It is empty only if the scenes match.
    package private(set) var causes: [Cause] = []
    /// How many other views have moved or changed their size.
    package private(set) var followerCount: Int = 0

    package init(from old: [ViewRecord], to new: [ViewRecord]) {
        guard !old.matches(new) else { return }
        let trees = PairedTrees(old: old, new: new)
        var phrases: [Int: [String]] = [:]
        var edited: Set<Int> = []
        var wrapped: Set<Int> = []
        for index in trees.kept {
            let fields = FieldChanges(at: index, in: trees)
            if fields.explainsSize { edited.insert(index) }
            if !fields.wrapping.isEmpty { wrapped.insert(index) }
            if !fields.edits.isEmpty || !fields.wrapping.isEmpty { phrases[index] = fields.edits + fields.wrapping }
        }
        // More lines account for a view's height, but it is its width that accounts for them.
        for axis in Axis.allCases {
            let frames = FrameCauses(
                in: trees, along: axis, edited: axis == .horizontal ? edited : edited.union(wrapped))
            for (index, gap) in frames.gaps { phrases[index, default: []].append(axis.phrase(forGap: gap)) }
            for (index, move) in frames.moves { phrases[index, default: []].append(axis.phrase(forMove: move)) }
            for (index, growth) in frames.growths { phrases[index, default: []].append(axis.phrase(forGrowth: growth)) }
        }
        causes =
            Self.changesOfScene(from: old, to: new) + Self.arrivalsAndDepartures(in: trees)
            + Self.folded(phrases, in: trees)
        if causes.isEmpty {
            phrases = Self.literalPhrases(in: trees)
            causes = Self.folded(phrases, in: trees)
        }
        followerCount = trees.kept.count { index in
            let hasMoved = Axis.allCases.contains { axis in trees.change(at: index) { $0.frames[$1].start(axis) } != 0 }
            return phrases[index] == nil && new[index].kind != ViewRecord.partKind
                && (hasMoved || trees.isResized(index))
        }
    }

    /// A change that belongs to no view.
    package init(saying sentence: String) {
        causes = [Cause(sentence: sentence, oldPaths: [], newPaths: [])]
    }

    /// Such as `12 more views moved or changed size to fit`. Nil if none did.
    package var followersInWords: String? {
        followerCount == 0 ? nil : "\(followerCount.counting("more view")) moved or changed size to fit"
    }

    private static func changesOfScene(from old: [ViewRecord], to new: [ViewRecord]) -> [Cause] {
        guard let before = old.first, let after = new.first else { return [] }
        return ViewRecord.sceneFields.filter { before[$0] != after[$0] }.map { name in
            let phrase = FieldChanges.phrase(for: name, from: before, to: after)
            return Cause(sentence: "the whole story: \(phrase)", oldPaths: [], newPaths: [])
        }
    }

    /// A view that came or went with its parent is not listed by itself.
    private static func arrivalsAndDepartures(in trees: PairedTrees) -> [Cause] {
        func outermost(_ indices: [Int], in tree: RecordTree) -> [(title: String, paths: [String])] {
            let all = Set(indices)
            return indices.filter { tree.parents[$0].map(all.contains) != true }.map { index in
                (title: tree.title(of: index), paths: [tree.records[index].path].compactMap(\.self))
            }
        }
        let gone = outermost(trees.removed, in: trees.old)
        let new = outermost(trees.added, in: trees.new)
        let reordered = Set(gone.map(\.title)).intersection(new.map(\.title))
        let departures = gone.filter { !reordered.contains($0.title) }.map { title, paths in
            Cause(sentence: "\(title) is gone", oldPaths: paths, newPaths: [])
        }
        let arrivals = new.map { title, paths in
            let outcome = reordered.contains(title) ? "has another place among the views" : "is new"
            return Cause(sentence: "\(title) \(outcome)", oldPaths: [], newPaths: paths)
        }
        return departures + arrivals
    }

    /// One cause for all the views of which the same is said.
    private static func folded(_ phrases: [Int: [String]], in trees: PairedTrees) -> [Cause] {
        let groups = Dictionary(grouping: phrases.keys.sorted()) { phrases[$0] ?? [] }
        return groups.sorted { $0.value[0] < $1.value[0] }.map { phrases, indices in
            let oldIndices = indices.compactMap { trees.oldIndices[$0] }
            let title = oldIndices.first.map(trees.old.title) ?? ""
            let others = indices.count > 1 ? " and \(indices.count - 1) more" : ""
            return Cause(
                sentence: "\(title)\(others): \(phrases.joined(separator: ", "))",
                oldPaths: oldIndices.compactMap { trees.old.records[$0].path },
                newPaths: indices.compactMap { trees.new.records[$0].path })
        }
    }

    /// Every field that differs, for a change so slight that nothing stands out as its cause.
    private static func literalPhrases(in trees: PairedTrees) -> [Int: [String]] {
        var phrases: [Int: [String]] = [:]
        for (index, new) in trees.new.records.enumerated() {
            guard let old = trees.oldIndices[index].map({ trees.old.records[$0] }) else { continue }
            var changes = new.differences(from: old).map { FieldChanges.phrase(for: $0, from: old, to: new) }
            if new.depth != old.depth { changes.append("lies within another view") }
            if !changes.isEmpty { phrases[index] = changes }
        }
        return phrases
    }
}

extension Axis {
    fileprivate func phrase(forMove distance: Double) -> String {
        let ways = self == .horizontal ? (forward: "right", back: "left") : (forward: "down", back: "up")
        return "moved \(abs(distance).compact) pt \(distance > 0 ? ways.forward : ways.back)"
    }

    fileprivate func phrase(forGap gap: FrameCauses.Gap) -> String {
        "the gap \(self == .horizontal ? "before" : "above") it \(gap.before.compact) → \(gap.after.compact) pt"
    }

    fileprivate func phrase(forGrowth growth: Double) -> String {
        let ways = self == .horizontal ? (more: "wider", less: "narrower") : (more: "taller", less: "shorter")
        return "is \(abs(growth).compact) pt \(growth > 0 ? ways.more : ways.less)"
    }
}
