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

    /// Positions are whole numbers of these per point. The odd value keeps round lengths away from rounding ties.
    private static let resolution = 97.31

    let axis: Axis
    private let isMirrored: Bool
    var arcs: [Arc] = []
    /// Sets of intervals that are equal in points, and so must be equal to a cell.
    private(set) var equalSets: [[Interval]] = []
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

    /// Every arc leads to a later node in this order. At one position, insides end first and start last.
    var nodesInOrder: [Node] {
        func rank(_ node: Node) -> (Int, Int) { (edges[node].position, edges[node].isStart ? node : -node) }
        return edges.indices.sorted { rank($0) < rank($1) }
    }

    private mutating func add(_ figure: Figure, between outside: Interval) {
        figures.append((figure, outside))
        intervals[ObjectIdentifier(figure)] = outside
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
        addEqualSets(among: children, within: inside)
    }

    // MARK: Order

    private mutating func addGaps(between children: [Interval], within parent: Interval, border: Int, isPadding: Bool) {
        var gapsByLength: [Int: [Interval]] = [:]
        for gap in gaps(between: children, within: parent) {
            let isAtEdge = gap.between.start == parent.start || gap.between.end == parent.end
            let span = axis.gap(
                Double(length(of: gap.between)) / Self.resolution, empty: Double(gap.empty) / Self.resolution,
                border: isAtEdge ? border : 0, isPadding: isAtEdge && isPadding)
            arcs.append(Arc(from: gap.between.start, to: gap.between.end, span: span))
            if !isAtEdge { gapsByLength[roundedLength(of: gap.between), default: []].append(gap.between) }
        }
        equalSets += gapsByLength.sorted { $0.key < $1.key }.map(\.value).filter { $0.count > 1 }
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

    /// Siblings of one length stay equal, and what is centred in the parent or on a sibling has equal room on both sides.
    private mutating func addEqualSets(among children: [Interval], within parent: Interval) {
        func groups(of members: [Interval], by key: (Interval) -> Int) -> [[Interval]] {
            guard members.count > 1 else { return [] }
            return Dictionary(grouping: members, by: key).filter { $0.value.count > 1 }.sorted { $0.key < $1.key }.map(
                \.value)
        }
        equalSets += groups(of: children, by: roundedLength)
        for concentric in groups(of: [parent] + children, by: { (position($0.start) + position($0.end) + 24) / 48 }) {
            guard let host = concentric.max(by: { length(of: $0) < length(of: $1) }) else { continue }
            let riders = concentric.filter {
                position($0.start) > position(host.start) && position($0.end) < position(host.end)
            }
            equalSets += riders.map {
                [Interval(start: host.start, end: $0.start), Interval(start: $0.end, end: host.end)]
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
