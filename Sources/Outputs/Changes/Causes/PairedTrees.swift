import StoryboxDesign

/// A scene before and after a change. A view that both have is known by its index in the later one.
struct PairedTrees {
    /// Stored numbers are rounded to hundredths, so sums of them can be this far out.
    static let leastDistance: Double = 0.025

    let old: RecordTree
    let new: RecordTree
    /// For each later view, its index before. Nil for one that is new.
    private(set) var oldIndices: [Int?]
    /// For each earlier view, its index now. Nil for one that is gone.
    private(set) var newIndices: [Int?]

    init(old: [ViewRecord], new: [ViewRecord]) {
        self.old = RecordTree(old)
        self.new = RecordTree(new)
        oldIndices = new.map { _ in nil }
        newIndices = old.map { _ in nil }
        for pair in ViewPairs(old: old, new: new).pairs {
            oldIndices[pair.new] = pair.old
            newIndices[pair.old] = pair.new
        }
    }

    var kept: [Int] { oldIndices.indices.filter { oldIndices[$0] != nil } }
    var added: [Int] { oldIndices.indices.filter { oldIndices[$0] == nil } }
    /// By their earlier indices.
    var removed: [Int] { newIndices.indices.filter { newIndices[$0] == nil } }

    /// How much larger a view has become. It is zero for a new one.
    func growth(of index: Int, along axis: Axis) -> Double { change(at: index) { $0.frames[$1].size[axis] } }

    func isResized(_ index: Int) -> Bool { Axis.allCases.contains { growth(of: index, along: $0) != 0 } }

    /// How much some length about a view has changed, or zero if too little to tell from rounding.
    func change(at index: Int, in length: (RecordTree, Int) -> Double) -> Double {
        guard let oldIndex = oldIndices[index] else { return 0 }
        let change = length(new, index) - length(old, oldIndex)
        return abs(change) >= Self.leastDistance ? change : 0
    }

    static func areAlike(_ first: Double, _ second: Double) -> Bool { abs(first - second) < leastDistance }
}
