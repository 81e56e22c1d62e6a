import StoryboxDesign

/// The edges of all figures along one axis, and the cells that must lie between them.
///
/// Edges that are aligned in points are one node, so they cannot come apart.
struct EdgeGraph {
    typealias Node = Int

    struct Arc {
        let from: Node
        let to: Node
        let span: Span
    }

    struct Interval: Hashable {
        let start: Node
        let end: Node
    }

    private struct Edge: Hashable {
        /// The edges of the parent's inside. Children of aligned parents count as siblings, which keeps grids in line.
        let scope: Interval?
        let position: Int
        let isStart: Bool
    }

    private struct Likeness: Hashable {
        let scope: Interval
        let isGap: Bool
        let length: Int
    }

    /// Positions are whole numbers of these per point. The odd value keeps round lengths away from rounding ties.
    private static let resolution = 97.31

    let axis: Axis
    private let isMirrored: Bool
    var arcs: [Arc] = []
    private var equalLengths: [Likeness: Set<Interval>] = [:]
    private var equalSides: Set<[Interval]> = []
    /// The edges of plain fills, which run together unless a cell is left between them.
    private var solidEdges: Set<Node> = []
    private(set) var figures: [(figure: Figure, interval: Interval)] = []
    private var intervals: [ObjectIdentifier: Interval] = [:]
    private var edges: [Edge] = []
    private var nodes: [Edge: Node] = [:]

    /// A mirrored scene is solved as its reflection, so that it gives exactly the mirrored picture.
    init(_ root: Figure, axis: Axis, isMirrored: Bool) {
        self.axis = axis
        self.isMirrored = isMirrored
        let (start, end) = positions(of: root)
        add(root, between: interval(from: start, to: max(end, start + 1), in: nil))
    }

    var whole: Interval { figures[0].interval }
    var nodeCount: Int { edges.count }

    /// Sets of intervals that are equal in points, and so must be equal to a cell. They come in no fixed order.
    var equalSets: [[Interval]] { equalLengths.values.filter { $0.count > 1 }.map(Array.init) + equalSides }

    /// Every arc leads to a later node in this order. At one position, insides end first and start last.
    var nodesInOrder: [Node] {
        func rank(_ node: Node) -> (Int, Int) { (edges[node].position, edges[node].isStart ? node : -node) }
        return edges.indices.sorted { rank($0) < rank($1) }
    }

    private mutating func add(_ figure: Figure, between outside: Interval) {
        figures.append((figure, outside))
        intervals[ObjectIdentifier(figure)] = outside
        if figure.fill != nil, figure.outline?.color == nil { solidEdges.formUnion([outside.start, outside.end]) }
        arcs.append(Arc(from: outside.start, to: outside.end, span: figure.span(along: axis)))
        guard !figure.children.isEmpty else { return }

        var inside = outside
        let border = figure.inset(along: axis)
        if border > 0 {
            inside = interval(from: position(outside.start), to: position(outside.end), in: outside)
            arcs.append(Arc(from: outside.start, to: inside.start, span: Span(least: border)))
            arcs.append(Arc(from: inside.end, to: outside.end, span: Span(least: border)))
        }
        let (low, high) = (position(inside.start), position(inside.end))
        let children = figure.children.map { child in
            let (start, end) = positions(of: child)
            let first = max(low, min(start, high - 1))
            let last = min(high, max(end, first + 1))
            return Interval(
                start: first == low ? inside.start : node(at: first, isStart: true, in: inside),
                end: last == high ? inside.end : node(at: last, isStart: false, in: inside))
        }
        for (child, interval) in zip(figure.children, children) { add(child, between: interval) }
        addGaps(between: children, within: inside, border: border, isPadding: figure.isDrawn)
        addOrder(amongOverlapping: figure.children)
        // Equal heights of containers that draw nothing cannot be seen, and would only add empty rows.
        for (child, interval) in zip(figure.children, children) where axis == .horizontal || child.isDrawn {
            keepEqual(interval, isGap: false, in: inside)
        }
        addCentering(of: children, within: inside)
    }

    // MARK: Order

    private mutating func addGaps(between children: [Interval], within parent: Interval, border: Int, isPadding: Bool) {
        for gap in gaps(between: children, within: parent) {
            let isAtEdge = gap.between.start == parent.start || gap.between.end == parent.end
            var span = axis.gap(
                Double(length(of: gap.between)) / Self.resolution, empty: Double(gap.empty) / Self.resolution,
                border: isAtEdge ? border : 0, isPadding: isAtEdge && isPadding)
            let partsFills = !isAtEdge && solidEdges.isSuperset(of: [gap.between.start, gap.between.end])
            if partsFills, span.least == 0, Double(gap.empty) >= 6 * Self.resolution {
                span = Span(least: 1, give: span.give)
            }
            arcs.append(Arc(from: gap.between.start, to: gap.between.end, span: span))
            if !isAtEdge { keepEqual(gap.between, isGap: true, in: parent) }
        }
    }

    /// The children of figures that overlap are not ordered by their parents, so they are ordered directly.
    private mutating func addOrder(amongOverlapping siblings: [Figure]) {
        let tangled = Nesting.overlapping(siblings).sorted().map { siblings[$0] }
        guard tangled.contains(where: { !$0.children.isEmpty }) else { return }
        let members = tangled.flatMap(\.all).compactMap { intervals[ObjectIdentifier($0)] }
        arcs += gaps(between: members, within: nil).map {
            Arc(from: $0.between.start, to: $0.between.end, span: Span(least: 0))
        }
    }

    /// Each pair of an end and a later start with no whole interval between them, found in one sweep.
    /// `empty` is how much of the gap no interval covers.
    private func gaps(between all: [Interval], within parent: Interval?) -> [(between: Interval, empty: Int)] {
        var seen: Set<Interval> = []
        let members = all.filter { seen.insert($0).inserted }
        let events = members.flatMap { [(at: position($0.start), isStart: 1, of: $0), (position($0.end), 0, $0)] }
            .sorted { ($0.at, $0.isStart) < ($1.at, $1.isStart) }
        var found: [(between: Interval, empty: Int)] = []
        var frontier: [(node: Node, emptyBefore: Int)] = parent.map { [($0.start, 0)] } ?? []
        var (open, empty, cursor) = (0, 0, parent.map { position($0.start) } ?? 0)
        var linked: Set<Node> = []
        func advance(to position: Int) {
            if open == 0 { empty += position - cursor }
            cursor = position
        }
        func link(to node: Node) {
            guard linked.insert(node).inserted else { return }
            found += frontier.filter { $0.node != node }.map {
                (Interval(start: $0.node, end: node), empty - $0.emptyBefore)
            }
        }
        for event in events {
            advance(to: event.at)
            if event.isStart == 1 {
                link(to: event.of.start)
                open += 1
            } else {
                frontier.removeAll { position($0.node) <= position(event.of.start) || $0.node == event.of.end }
                frontier.append((event.of.end, empty))
                open -= 1
            }
        }
        if let parent {
            advance(to: position(parent.end))
            link(to: parent.end)
        }
        return found
    }

    // MARK: Equality

    private mutating func keepEqual(_ interval: Interval, isGap: Bool, in scope: Interval) {
        equalLengths[Likeness(scope: scope, isGap: isGap, length: roundedLength(of: interval)), default: []].insert(
            interval)
    }

    /// What is centred in the parent or on a sibling has equal room on both sides.
    private mutating func addCentering(of children: [Interval], within parent: Interval) {
        let byCenter = Dictionary(grouping: [parent] + children) { (position($0.start) + position($0.end) + 24) / 48 }
        for concentric in byCenter.values {
            guard let host = concentric.max(by: { length(of: $0) < length(of: $1) }) else { continue }
            for rider in concentric
            where position(rider.start) > position(host.start) && position(rider.end) < position(host.end) {
                equalSides.insert([
                    Interval(start: host.start, end: rider.start), Interval(start: rider.end, end: host.end),
                ])
            }
        }
    }

    // MARK: Nodes

    private func position(_ node: Node) -> Int { edges[node].position }
    private func length(of interval: Interval) -> Int { position(interval.end) - position(interval.start) }

    /// In sixths of a point, which absorbs the rounding of both edges.
    private func roundedLength(of interval: Interval) -> Int {
        Int((Double(length(of: interval)) / Self.resolution * 6 + 0.13).rounded())
    }

    private func positions(of figure: Figure) -> (start: Int, end: Int) {
        func quantized(_ points: Double) -> Int {
            Int(exactly: (points * Self.resolution).rounded()).map { max(-1 << 50, min($0, 1 << 50)) } ?? 0
        }
        let (start, end) = (figure.frame.start(axis), figure.frame.end(axis))
        let width = figures.first?.figure.frame.maxX ?? figure.frame.maxX
        return isMirrored ? (quantized(width - end), quantized(width - start)) : (quantized(start), quantized(end))
    }

    private mutating func interval(from start: Int, to end: Int, in scope: Interval?) -> Interval {
        Interval(start: node(at: start, isStart: true, in: scope), end: node(at: end, isStart: false, in: scope))
    }

    private mutating func node(at position: Int, isStart: Bool, in scope: Interval?) -> Node {
        let edge = Edge(scope: scope, position: position, isStart: isStart)
        if let known = nodes[edge] { return known }
        nodes[edge] = edges.count
        edges.append(edge)
        return edges.count - 1
    }
}
