import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// The room that a layout offers a view. Nil asks for the view's ideal length.
public struct ProposedViewSize: Equatable, Sendable {
    /// The width on offer.
    public var width: Double?
    /// The height on offer.
    public var height: Double?

    /// Asks for the view's least size.
    public static let zero: Self = Self(width: 0, height: 0)
    /// Asks for the view's ideal size.
    public static let unspecified: Self = Self(width: nil, height: nil)
    /// Asks for the view's greatest size.
    public static let infinity: Self = Self(width: .infinity, height: .infinity)

    /// Creates a proposal from its lengths.
    public init(width: Double?, height: Double?) {
        self.width = width
        self.height = height
    }

    /// Proposes a size.
    public init(_ size: Size2D) {
        self.init(width: size.width, height: size.height)
    }

    init(_ proposal: Proposal) {
        self.init(width: proposal.width.limit?.unbounded, height: proposal.height.limit?.unbounded)
    }

    /// The size on offer, with that of `size` where there is none.
    public func replacingUnspecifiedDimensions(by size: Size2D = Size2D(width: 10, height: 10)) -> Size2D {
        Size2D(width: width ?? size.width, height: height ?? size.height)
    }

    var proposal: Proposal {
        func length(_ offered: Double?) -> Proposal.Length { offered.map { .atMost(max(0, $0.bounded)) } ?? .unlimited }
        return Proposal(width: length(width), height: length(height))
    }
}

extension Double {
    /// Layout knows no longer length than its limit, which stands for infinity.
    fileprivate var unbounded: Double { self >= Limits.points ? .infinity : self }
}

/// One child of a custom layout.
public struct LayoutSubview: Equatable {
    /// Where the layout has put the child.
    private final class Placed {
        var frame: Rect?
    }

    private let box: LayoutBox
    private let values: [(key: AnyHashable, value: Any)]
    private let placed = Placed()

    fileprivate init(_ box: LayoutBox, values: [(key: AnyHashable, value: Any)]) {
        self.box = box
        self.values = values
    }

    /// Its layout priority.
    public var priority: Double { box.view.placement.layoutPriority }
    /// The gaps that it wants to its neighbours.
    public var spacing: ViewSpacing { ViewSpacing(edges: box.spacing) }

    /// The size that it takes of a proposal.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> Size2D {
        let size = box.size(in: proposal.proposal)
        return Size2D(width: size.width.unbounded, height: size.height.unbounded)
    }

    /// Its size and its guides, for a proposal.
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(box.sized(in: proposal.proposal))
    }

    /// Gives it a proposal, and puts its `anchor` at `position`.
    public func place(at position: Point2D, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        let frame = Rect(size: box.size(in: proposal.proposal))
        let own = frame.point(at: anchor.fractions)
        placed.frame = frame.offset(by: Point(x: position.point.x - own.x, y: position.point.y - own.y))
    }

    /// The value that it has under a key.
    @_spi(Portable)
    public func value<Value>(for key: some Hashable, orElse fallback: Value) -> Value {
        values.filter { $0.key == AnyHashable(key) }.compactMap { $0.value as? Value }.last ?? fallback
    }

    /// Whether both are the same child.
    public static func == (first: LayoutSubview, second: LayoutSubview) -> Bool { first.box === second.box }

    /// A child that was not placed is centred.
    fileprivate func frame(in size: Size, proposal: Proposal) -> Rect {
        placed.frame ?? Rect(size: size).centering(box.size(in: proposal))
    }
}

/// The gaps that a view wants to its neighbours.
public struct ViewSpacing: Sendable {
    fileprivate let edges: EdgeSpacing

    /// The spacing of a view that is not text.
    public init() { edges = EdgeSpacing() }

    fileprivate init(edges: EdgeSpacing) { self.edges = edges }

    /// The default gap to the next view.
    public func distance(to next: ViewSpacing, along axis: Axis) -> Double {
        let axis: StoryboxDesign.Axis = axis == .horizontal ? .horizontal : .vertical
        return edges[axis].end.gap(to: next.edges[axis].start)
    }
}

extension View {
    /// Arranges the views of this one by the two functions of a `Layout`.
    @_spi(Portable)
    public func arranged(
        size: @escaping (ProposedViewSize, [LayoutSubview]) -> Size2D,
        place: @escaping (Rect2D, ProposedViewSize, [LayoutSubview]) -> Void
    ) -> some View {
        Primitive.node { context in
            let children = context.inStack(along: nil).nodes(of: self)
            let values = children.map { context.notes(of: $0).layoutValues }
            func subviews(_ boxes: [LayoutBox]) -> [LayoutSubview] {
                boxes.map { LayoutSubview($0, values: values[$0.index]) }
            }
            let kind = CustomLayoutView(
                sizing: context.callback { boxes, proposal in size(ProposedViewSize(proposal), subviews(boxes)).size },
                placing: context.callback { boxes, proposal, size in
                    let subviews = subviews(boxes)
                    place(Rect2D(Rect(size: size)), ProposedViewSize(proposal), subviews)
                    return subviews.map { $0.frame(in: size, proposal: proposal) }
                })
            return ViewNode(kind, name: "Layout", children: children)
        }
    }

    /// Gives the view a value that its layout can read.
    @_spi(Portable)
    public func layoutValue<Value>(_ value: Value, for key: some Hashable) -> some View {
        noting { notes, _ in notes.layoutValues.append((key: key, value: value)) }
    }
}
