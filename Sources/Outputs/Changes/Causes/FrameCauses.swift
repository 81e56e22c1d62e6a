import StoryboxDesign

/// Tells the views that moved or grew by themselves, along one axis, from those that only made room or followed.
///
/// A scene does not say why a view lies where it does, so this goes by what stayed the same around it.
struct FrameCauses {
    /// The room between a view and the sibling before it.
    typealias Gap = (before: Double, after: Double)

    /// The gaps that changed by themselves.
    private(set) var gaps: [Int: Gap] = [:]
    /// How far each other view moved by itself.
    private(set) var moves: [Int: Double] = [:]
    /// How much each view grew by itself.
    private(set) var growths: [Int: Double] = [:]

    private let trees: PairedTrees
    private let axis: Axis
    /// For each view that gained or lost a child, how much more room those take than before.
    private var rearranged: [Int: Double] = [:]
    /// The views whose size has changed for a reason that is told already, in them or within them.
    private var pushed: Set<Int> = []

    /// - Parameter edited: The views that have changed in something besides their frames.
    init(in trees: PairedTrees, along axis: Axis, edited: Set<Int>) {
        self.trees = trees
        self.axis = axis
        for index in trees.added {
            if let parent = trees.new.parents[index] {
                rearranged[parent, default: 0] += trees.new.frames[index].size[axis]
            }
        }
        for index in trees.removed {
            guard let parent = trees.old.parents[index].flatMap({ trees.newIndices[$0] }) else { continue }
            rearranged[parent, default: 0] -= trees.old.frames[index].size[axis]
        }
        for parent in trees.kept { findMoves(among: parent) }

        // Children come after their parents, so going backwards settles them first.
        for index in trees.kept.reversed() where growth(index) != 0 {
            if edited.contains(index) || isStirred(within: index) { pushed.insert(index) }
        }
        var followers: Set<Int> = []
        for index in trees.kept {
            let isExplained = followers.contains(index) || pushed.contains(index)
            let leaders = isStirred(within: index) ? bystanders(among: index) : isExplained ? [] : leaders(among: index)
            followers.formUnion(trees.new.children[index].filter { growth($0) != 0 && !leaders.contains($0) })
            if growth(index) != 0, !isExplained, leaders.isEmpty { growths[index] = growth(index) }
        }
    }

    private func growth(_ index: Int) -> Double { trees.growth(of: index, along: axis) }

    /// Whether something among a view's children accounts for its size, and for those of the others.
    private func isStirred(within index: Int) -> Bool {
        rearranged[index] != nil
            || trees.new.children[index].contains { pushed.contains($0) || moves[$0] != nil || gaps[$0] != nil }
    }

    /// The children whose size has changed beside a cause, and that neither gave way to it nor kept up with it.
    private func bystanders(among parent: Int) -> Set<Int> {
        let children = trees.new.children[parent]
        let pushers = children.filter(pushed.contains)
        let pressure = pushers.map(growth).reduce(rearranged[parent] ?? 0, +)
        let growthsToKeepUpWith = [growth(parent), pushers.first.map(growth) ?? 0]
        let unexplained = children.filter { child in
            growth(child) * pressure > 0 && !trees.new.isBlank(child)
                && !growthsToKeepUpWith.contains { PairedTrees.areAlike($0, growth(child)) }
        }
        return Set(unexplained)
    }

    /// The children whose own change of size accounts for their parent's, and for their siblings'.
    private func leaders(among parent: Int) -> Set<Int> {
        let resized = trees.new.children[parent].filter { growth($0) != 0 }
        let visible = resized.filter { !trees.new.isBlank($0) }
        let candidates = visible.isEmpty ? resized : visible
        guard candidates.count > 1, candidates.allSatisfy({ PairedTrees.areAlike(growth($0), growth(parent)) }) else {
            return Set(candidates)
        }
        // They all grew as their parent did. A background follows its content, and otherwise all follow the parent.
        let containers = candidates.filter { !trees.new.children[$0].isEmpty }
        return containers.count == 1 ? Set(containers) : []
    }

    private mutating func findMoves(among parent: Int) {
        // A view that has been wrapped in another, or unwrapped, has nothing to be measured from.
        let children = trees.new.children[parent].filter { child in
            trees.oldIndices[child].flatMap { trees.old.parents[$0] } == trees.oldIndices[parent]
        }
        let changedGaps = children.compactMap { child in changedGap(before: child).map { (child: child, gap: $0) } }
        // Gaps that take up just what the others leave have only made room. Those that stretch the parent are edits.
        let widening = changedGaps.map { $0.gap.after - $0.gap.before }.reduce(0, +)
        if widening * growth(parent) > 0 {
            for (child, gap) in changedGaps { gaps[child] = gap }
        }
        guard rearranged[parent] == nil else { return }

        for child in children where gaps[child] == nil {
            let shifts = FrameMark.allCases.map { shift(of: $0, of: child, from: $0) { $0.parents[$1] } }
            guard !shifts.contains(0) else { continue }
            let move = shiftFromPrevious(child) ?? shifts[0]
            if move != 0 { moves[child] = move }
        }
    }

    /// Nil unless the view follows the same sibling in both scenes, at another distance.
    private func changedGap(before index: Int) -> Gap? {
        guard let previous = trees.new.previous(of: index), let old = trees.oldIndices[index],
            let oldPrevious = trees.old.previous(of: old), oldPrevious == trees.oldIndices[previous]
        else { return nil }
        func gap(_ first: Rect, _ second: Rect) -> Double {
            max(second.start(axis) - first.end(axis), first.start(axis) - second.end(axis))
        }
        let before = gap(trees.old.frames[oldPrevious], trees.old.frames[old])
        let after = gap(trees.new.frames[previous], trees.new.frames[index])
        guard min(before, after) > -PairedTrees.leastDistance, !PairedTrees.areAlike(before, after) else { return nil }
        return (before: before, after: after)
    }

    /// How far a view has moved from the sibling that it follows or lines up with. Nil if there is no such sibling.
    private func shiftFromPrevious(_ index: Int) -> Double? {
        guard let previous = trees.new.previous(of: index) else { return nil }
        func change(of own: FrameMark, from other: FrameMark) -> Double {
            shift(of: own, of: index, from: other) { $0.previous(of: $1) }
        }
        let frame = trees.new.frames[index]
        let other = trees.new.frames[previous]
        if frame.start(axis) > other.end(axis) - PairedTrees.leastDistance { return change(of: .start, from: .end) }
        if frame.end(axis) < other.start(axis) + PairedTrees.leastDistance { return change(of: .end, from: .start) }
        return FrameMark.allCases.contains { change(of: $0, from: $0) == 0 } ? 0 : nil
    }

    /// How much the distance has changed between an edge of a view and an edge of one of its relatives.
    private func shift(of own: FrameMark, of index: Int, from other: FrameMark, of relative: (RecordTree, Int) -> Int?)
        -> Double
    {
        trees.change(at: index) { tree, index in
            let origin = relative(tree, index).map { other.position(in: tree.frames[$0], along: axis) }
            return own.position(in: tree.frames[index], along: axis) - (origin ?? 0)
        }
    }
}

/// An edge of a frame along an axis, or its middle.
private enum FrameMark: Double, CaseIterable {
    case start = 0
    case middle = 0.5
    case end = 1

    func position(in frame: Rect, along axis: Axis) -> Double { frame.start(axis) + rawValue * frame.size[axis] }
}
