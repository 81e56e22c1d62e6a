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

    /// What intervals have in common if they must get equal numbers of cells.
    private struct LengthClass: Hashable {
        let scope: Interval
        let isGap: Bool
        let length: Int
    }

    /// Positions are whole numbers of these per point. The odd value keeps round lengths away from rounding ties.
    private static let resolution = 97.31
    /// Two plain fills that are at least this many points apart get a cell between them.
    private static let leastGapBetweenFills = 6.0

    let axis: Axis
    private let isMirrored: Bool
    private let squeeze: Squeeze
    private let bounds: Rect
    var arcs: [Arc] = []
    private var equalLengths: [LengthClass: Set<Interval>] = [:]
    private var equalSides: Set<[Interval]> = []
    /// The edges of plain fills, which run together unless a cell is left between them.
    private var solidEdges: Set<Node> = []
    /// The edges of rules across this axis, whose cells are half empty as a border's are.
    private var ruleEdges: Set<Node> = []
    private(set) var figures: [(figure: Figure, interval: Interval)] = []
    private var intervals: [ObjectIdentifier: Interval] = [:]
    private var insides: [ObjectIdentifier: Interval] = [:]
    private var edges: [Edge] = []
    /// Each node's position before rounding, by which lengths are compared.
    private var points: [Double] = []
    private var nodes: [Edge: Node] = [:]

    /// A mirrored scene is solved as its reflection, so that it gives exactly the mirrored picture.
    init(_ root: Figure, axis: Axis, isMirrored: Bool, squeeze: Squeeze = .none) {
        self.squeeze = squeeze
        self.axis = axis
        self.isMirrored = isMirrored
        bounds = root.frame
        add(root, between: interval(from: 0, to: max(bounds.size[axis], 0.1), in: nil))
    }

    var whole: Interval { figures[0].interval }
    var nodeCount: Int { edges.count }

    /// Sets of intervals that are equal in points, and so must be equal to a cell. They come in no fixed order.
    var equalSets: [[Interval]] { equalLengths.values.filter { $0.count > 1 }.map(Array.init) + equalSides }

    /// Every arc leads to a later node in this order. At one position, insides end first and start last.
    var nodesInOrder: [Node] { edges.indices.sorted { rank($0) < rank($1) } }

    private func rank(_ node: Node) -> (Int, Int) { (edges[node].position, edges[node].isStart ? node : -node) }

    private mutating func add(_ figure: Figure, between outside: Interval) {
        figures.append((figure, outside))
        intervals[ObjectIdentifier(figure)] = outside
        if case .rule(axis.cross, _) = figure.mark { ruleEdges.formUnion([outside.start, outside.end]) }
        // The edges of two boxes keep them apart, so in a squeeze the gap between them can go.
        let isKeptApart = squeeze.smallestKeptGap > 0 && figure.inset(along: axis) > 0
        if figure.fill?.alpha ?? 0 > 0, figure.outline?.color == nil, !isKeptApart {
            solidEdges.formUnion([outside.start, outside.end])
        }
        arcs.append(Arc(from: outside.start, to: outside.end, span: figure.span(along: axis, squeeze: squeeze)))

        var inside = outside
        let border = figure.inset(along: axis)
        if border > 0 {
            inside = interval(from: points[outside.start], to: points[outside.end], in: outside)
            insides[ObjectIdentifier(figure)] = inside
            arcs.append(Arc(from: outside.start, to: inside.start, span: Span(least: border)))
            arcs.append(Arc(from: inside.start, to: inside.end, span: Span(least: 0, flexibility: Span.rigid)))
            arcs.append(Arc(from: inside.end, to: outside.end, span: Span(least: border)))
        }
        guard !figure.children.isEmpty else { return }

        let children = figure.children.map { interval(of: $0, within: inside) }
        for (child, interval) in zip(figure.children, children) { add(child, between: interval) }
        addGaps(between: children, within: inside, border: border, isPadding: figure.isDrawn)
        addOrder(amongOverlapping: figure.children)
        // Equal heights of containers that draw nothing cannot be seen, and would only add empty rows.
        for (child, interval) in zip(figure.children, children)
        where axis == .horizontal || child.isDrawn || child.isControl {
            keepEqual(interval, isGap: false, in: inside)
        }
        addCentering(of: children, within: inside)
    }

    // MARK: Order

    private mutating func addGaps(between children: [Interval], within parent: Interval, border: Int, isPadding: Bool) {
        for gap in gaps(between: children, within: parent) {
            let sides = [gap.between.start, gap.between.end]
            let isAtEdge = gap.between.start == parent.start || gap.between.end == parent.end
            let ruleBorder = ruleEdges.isDisjoint(with: sides) ? 0 : 1
            // The rounded length is the same in a mirrored scene, to the last bit, so ties fall the same way there.
            let rounded = Double(position(gap.between.end) - position(gap.between.start))
            var span = axis.gap(
                rounded / Self.resolution, empty: Double(gap.empty) / Self.resolution,
                border: isAtEdge ? border : ruleBorder, isAtEdge: isAtEdge, isPadding: isAtEdge && isPadding)
            span = squeeze.applied(to: span, ofGap: Double(gap.empty) / Self.resolution)
            let separatesFills = !isAtEdge && solidEdges.isSuperset(of: sides)
            if separatesFills, span.least == 0, Double(gap.empty) >= Self.leastGapBetweenFills * Self.resolution {
                span = Span(least: 1, natural: span.natural, flexibility: span.flexibility)
            }
            arcs.append(Arc(from: gap.between.start, to: gap.between.end, span: span))
            if !isAtEdge { keepEqual(gap.between, isGap: true, in: parent) }
        }
    }

    /// The children of figures that overlap are not ordered by their parents, so they are ordered directly.
    private mutating func addOrder(amongOverlapping siblings: [Figure]) {
        let tangled = Nesting.overlapping(siblings).sorted().map { siblings[$0] }
        guard tangled.contains(where: { !$0.children.isEmpty }) else { return }
        let members = tangled.flatMap(\.all).compactMap { figure in
            intervals[ObjectIdentifier(figure)].map { (figure: figure, interval: $0) }
        }
        var pairs = gaps(between: members.map(\.interval), within: nil).map(\.between)
        for (box, _) in members {
            guard let inside = insides[ObjectIdentifier(box)] else { continue }
            for (figure, held) in members where box.frame.contains(figure.frame) && !figure.frame.contains(box.frame) {
                pairs += [Interval(start: inside.start, end: held.start), Interval(start: held.end, end: inside.end)]
            }
        }
        arcs += pairs.filter { rank($0.start) < rank($0.end) }.map {
            Arc(from: $0.start, to: $0.end, span: Span(least: 0))
        }
    }

    private func gaps(between intervals: [Interval], within parent: Interval?) -> [GapFinder.Gap] {
        GapFinder.gaps(between: intervals, within: parent, position: position)
    }

    // MARK: Equality

    private mutating func keepEqual(_ interval: Interval, isGap: Bool, in scope: Interval) {
        let lengthClass = LengthClass(scope: scope, isGap: isGap, length: Self.rounded(length(of: interval)))
        equalLengths[lengthClass, default: []].insert(interval)
    }

    /// What is centred in the parent or on a sibling has equal room on both sides.
    private mutating func addCentering(of children: [Interval], within parent: Interval) {
        let byCenter = Dictionary(grouping: [parent] + children) { Self.rounded(points[$0.start] + points[$0.end]) }
        for concentric in byCenter.values {
            guard let outer = concentric.max(by: { length(of: $0) < length(of: $1) }) else { continue }
            for inner in concentric
            where position(inner.start) > position(outer.start) && position(inner.end) < position(outer.end) {
                equalSides.insert([
                    Interval(start: outer.start, end: inner.start), Interval(start: inner.end, end: outer.end),
                ])
            }
        }
    }

    // MARK: Nodes

    private func position(_ node: Node) -> Int { edges[node].position }
    private func length(of interval: Interval) -> Double { points[interval.end] - points[interval.start] }

    private static func rounded(_ points: Double) -> Int { Int(max(-1e15, min(points * resolution, 1e15)).rounded()) }

    /// A child's edge that reaches its parent's is the same node. Points count from the picture's leading or top edge.
    private mutating func interval(of child: Figure, within parent: Interval) -> Interval {
        let start = isMirrored ? bounds.maxX - child.frame.maxX : child.frame.start(axis) - bounds.start(axis)
        let end = start + child.frame.size[axis]
        let startsWithParent = Self.rounded(start) <= position(parent.start)
        let endsWithParent = Self.rounded(end) >= position(parent.end)
        return Interval(
            start: startsWithParent ? parent.start : node(at: start, isStart: true, in: parent),
            end: endsWithParent ? parent.end : node(at: end, isStart: false, in: parent))
    }

    private mutating func interval(from start: Double, to end: Double, in scope: Interval?) -> Interval {
        Interval(start: node(at: start, isStart: true, in: scope), end: node(at: end, isStart: false, in: scope))
    }

    private mutating func node(at location: Double, isStart: Bool, in scope: Interval?) -> Node {
        let edge = Edge(scope: scope, position: Self.rounded(location), isStart: isStart)
        if let known = nodes[edge] { return known }
        nodes[edge] = edges.count
        edges.append(edge)
        points.append(location)
        return edges.count - 1
    }
}
