import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// One column or row of a lazy grid, or as many as fit.
public struct GridItem: Sendable {
    /// How wide a column is, or how high a row.
    public struct Size: Sendable {
        fileprivate let minimum: Double
        fileprivate let maximum: Double
        fileprivate var isAdaptive = false

        /// Exactly this long.
        public static func fixed(_ length: Double) -> Size { Size(minimum: length, maximum: length) }

        /// An equal share of the room, within bounds.
        public static func flexible(minimum: Double = 10, maximum: Double = .infinity) -> Size {
            Size(minimum: minimum, maximum: maximum)
        }

        /// As many as fit in an equal share of the room.
        public static func adaptive(minimum: Double, maximum: Double = .infinity) -> Size {
            Size(minimum: minimum, maximum: maximum, isAdaptive: true)
        }
    }

    /// Its length.
    public var size: Size
    /// The gap after it. The default is 8 pt.
    public var spacing: Double?
    /// Where a view settles in its cell. The default is the middle.
    public var alignment: Alignment?

    /// Creates a column or a row.
    public init(_ size: Size = .flexible(), spacing: Double? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }
}

/// Views that fill some columns, row by row.
public struct LazyVGrid<Content: View>: View {
    private let grid: Primitive

    /// Creates a grid that grows downwards.
    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: Double? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        grid = .grid(
            "LazyVGrid", .vertical, items: columns, spacing: spacing,
            Alignment(horizontal: alignment, vertical: .center), of: content())
    }

    /// The cells.
    public var body: some View { grid }
}

/// Views that fill some rows, column by column.
public struct LazyHGrid<Content: View>: View {
    private let grid: Primitive

    /// Creates a grid that grows across.
    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: Double? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        grid = .grid(
            "LazyHGrid", .horizontal, items: rows, spacing: spacing,
            Alignment(horizontal: .center, vertical: alignment), of: content())
    }

    /// The cells.
    public var body: some View { grid }
}

extension Primitive {
    fileprivate static func grid(
        _ name: String, _ axis: StoryboxDesign.Axis, items: [GridItem], spacing: Double?, _ alignment: Alignment,
        of content: some View
    ) -> Primitive {
        .node { context in
            let cells = context.inStack(along: axis).nodes(of: content)
            let rules = items.map { item in
                LazyGridView.TrackRule(
                    minimum: item.size.minimum.bounded, maximum: item.size.maximum.bounded,
                    isAdaptive: item.size.isAdaptive,
                    spacing: item.spacing?.bounded ?? EdgeSpacing.standardGap,
                    gravity: context.gravity(of: item.alignment ?? alignment))
            }
            let captions = cells.indices.filter { context.notes(of: cells[$0]).section.map { $0.part != .row } == true }
            let grid = LazyGridView(
                axis, rules: rules, lineSpacing: spacing?.bounded ?? EdgeSpacing.standardGap,
                gravity: context.gravity(of: alignment), captions: Set(captions))
            return ViewNode(grid, name: name, children: cells)
        }
    }
}
