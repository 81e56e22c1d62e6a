import StoryboxCanvas
import StoryboxDesign

/// Gives every figure its cells, one axis at a time.
enum CellGrid {
    /// Evening out one set of lengths can upset another. If this many rounds do not settle it, it is not worth the room.
    private static let mostRounds = 12

    /// - Parameter squeeze: For the rows. The columns are squeezed only if they do not fit.
    static func place(_ root: Figure, isMirrored: Bool, fitting pane: CellSize?, squeeze: Squeeze) {
        let naturalWidth = Axis.horizontal.cells(for: root.frame.width)
        var across = EdgeGraph(root, axis: .horizontal, isMirrored: isMirrored)
        let down = EdgeGraph(root, axis: .vertical, isMirrored: false, squeeze: squeeze)
        var columns = solve(across, limit: min(naturalWidth, pane?.width ?? .max))
        if let pane, columns[across.whole.end] > pane.width {
            across = EdgeGraph(root, axis: .horizontal, isMirrored: isMirrored, squeeze: .sideways)
            columns = solve(across, limit: pane.width)
        }
        // A picture that pans sideways has a scroll bar under it.
        let rows = solve(down, limit: pane.map { $0.height - (columns[across.whole.end] > $0.width ? 1 : 0) } ?? .max)
        let width = columns[across.whole.end]
        for (horizontal, vertical) in zip(across.figures, down.figures) {
            let x = horizontal.interval
            let y = vertical.interval
            horizontal.figure.cells = CellRect(
                x: isMirrored ? width - columns[x.end] : columns[x.start], y: rows[y.start],
                width: columns[x.end] - columns[x.start], height: rows[y.end] - rows[y.start])
        }
    }

    private static func solve(_ original: EdgeGraph, limit: Int) -> [Int] {
        var graph = original
        var sets = graph.equalSets.map(EqualSet.init)
        var uneven: [Int]?
        for _ in 0..<mostRounds {
            var solver = EdgeSolver(graph)
            let cells = solver.solve(limit: limit)
            uneven = uneven ?? cells
            let corrections = sets.indices.flatMap { sets[$0].corrections(for: cells) }
            guard !corrections.isEmpty else { return cells }
            // The solver breaks ties by the order of arcs, which must not depend on hashing.
            graph.arcs += corrections.sorted { ($0.from, $0.to, $0.span.least) < ($1.from, $1.to, $1.span.least) }
        }
        return uneven ?? []
    }
}

/// Intervals that must be equal to a cell.
private struct EqualSet {
    private let members: [EdgeGraph.Interval]
    private var lastLongest: Int?

    init(_ members: [EdgeGraph.Interval]) {
        self.members = members
    }

    /// Arcs that lengthen the short members.
    ///
    /// They ask for the mean length first, because the longest member may only be holding spare cells. If it is just as
    /// long in the next round, it needs those cells, and the arcs ask for its length.
    mutating func corrections(for cells: [Int]) -> [EdgeGraph.Arc] {
        let lengths = members.map { cells[$0.end] - cells[$0.start] }
        guard let shortest = lengths.min(), let longest = lengths.max(), longest - shortest > 1 else { return [] }
        let target = longest == lastLongest ? longest : max(shortest + 1, lengths.reduce(0, +) / members.count)
        lastLongest = longest
        return members.map { EdgeGraph.Arc(from: $0.start, to: $0.end, span: Span(least: target)) }
    }
}
