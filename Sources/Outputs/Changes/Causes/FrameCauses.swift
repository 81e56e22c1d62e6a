import StoryboxDesign

/// Tells the views that moved or grew by themselves, along one axis, from those that only made room or followed.
///
/// A scene does not say why a view lies where it does, so this goes by what stayed the same around it.
struct FrameCauses {
    /// How far each view moved by itself.
    private(set) var moves: [Int: Double] = [:]
    /// How much each view grew by itself.
    private(set) var growths: [Int: Double] = [:]

    private let trees: PairedTrees
    private let axis: Axis
    /// The views that gained or lost a child.
    private var rearranged: Set<Int> = []
    /// The views whose size has changed for a reason that is told already, in them or within them.
    private var pushed: Set<Int> = []

    /// - Parameter edited: The views that have changed in something besides their frames.
    init(in trees: PairedTrees, along axis: Axis, edited: Set<Int>) {
        self.trees = trees
        self.axis = axis
        let losers = trees.removed.compactMap { trees.old.parents[$0] }.compactMap { trees.newIndices[$0] }
        rearranged = Set(trees.added.compactMap { trees.new.parents[$0] } + losers)
        findMoves()

        // Children come after their parents, so going backwards settles them first.
        for index in trees.kept.reversed() where growth(index) != 0 {
            if edited.contains(index) || isStirred(within: index) { pushed.insert(index) }
        }
        var followers: Set<Int> = []
        for index in trees.kept {
            let isExplained = followers.contains(index) || pushed.contains(index)
            let leaders = isExplained || isStirred(within: index) ? [] : leaders(among: index)
            followers.formUnion(trees.new.children[index].filter { growth($0) != 0 && !leaders.contains($0) })
            if growth(index) != 0, !isExplained, leaders.isEmpty { growths[index] = growth(index) }
        }
    }

    private func growth(_ index: Int) -> Double { trees.growth(of: index, along: axis) }

    /// Whether something among a view's children accounts for its size, and for those of the others.
    private func isStirred(within index: Int) -> Bool {
        rearranged.contains(index) || trees.new.children[index].contains { pushed.contains($0) || moves[$0] != nil }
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

    private mutating func findMoves() {
        for index in trees.kept {
            guard let parent = trees.new.parents[index], !rearranged.contains(parent) else { continue }
            // A view that has been wrapped in another, or unwrapped, has nothing to be measured from.
            guard trees.oldIndices[index].flatMap({ trees.old.parents[$0] }) == trees.oldIndices[parent] else {
                continue
            }
            let shifts = FrameMark.allCases.map { shift(of: $0, of: index, from: $0) { $0.parents[$1] } }
            guard !shifts.contains(0) else { continue }
            let move = shiftFromPrevious(index) ?? shifts[0]
            if move != 0 { moves[index] = move }
        }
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
