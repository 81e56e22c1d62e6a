import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// Views in a column.
public struct VStack<Content: View>: View {
    private let stack: Primitive

    /// Creates a column. The default spacing is 8 pt, and follows the font beside text.
    public init(alignment: HorizontalAlignment = .center, spacing: Double? = nil, @ViewBuilder content: () -> Content) {
        stack = .stack(
            "VStack", .vertical, spacing: spacing, Alignment(horizontal: alignment, vertical: .center), of: content())
    }

    /// The children, from top to bottom.
    public var body: some View { stack }
}

/// Views in a row.
public struct HStack<Content: View>: View {
    private let stack: Primitive

    /// Creates a row. The default spacing is 8 pt, and follows the font beside text.
    public init(alignment: VerticalAlignment = .center, spacing: Double? = nil, @ViewBuilder content: () -> Content) {
        stack = .stack(
            "HStack", .horizontal, spacing: spacing, Alignment(horizontal: .center, vertical: alignment), of: content())
    }

    /// The children, in reading order.
    public var body: some View { stack }
}

/// Views over one another.
public struct ZStack<Content: View>: View {
    private let stack: Primitive

    /// Creates the layers, back to front.
    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        stack = .stack("ZStack", nil, spacing: 0, alignment, of: content())
    }

    /// The children, from back to front.
    public var body: some View { stack }
}

/// A column that takes the whole width, and gives each view its ideal height.
public struct LazyVStack<Content: View>: View {
    private let stack: Primitive

    /// Creates a column. All its views are built, and a story does not scroll them under a pinned header.
    public init(
        alignment: HorizontalAlignment = .center, spacing: Double? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        stack = .stack(
            "LazyVStack", .vertical, spacing: spacing, Alignment(horizontal: alignment, vertical: .center),
            of: content(), isLazy: true)
    }

    /// The children, from top to bottom.
    public var body: some View { stack }
}

/// A row that takes the whole height, and gives each view its ideal width.
public struct LazyHStack<Content: View>: View {
    private let stack: Primitive

    /// Creates a row. All its views are built, and a story does not scroll them under a pinned header.
    public init(
        alignment: VerticalAlignment = .center, spacing: Double? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        stack = .stack(
            "LazyHStack", .horizontal, spacing: spacing, Alignment(horizontal: .center, vertical: alignment),
            of: content(), isLazy: true)
    }

    /// The children, in reading order.
    public var body: some View { stack }
}

/// The views that stay in sight while a lazy stack scrolls.
public struct PinnedScrollableViews: OptionSet, Sendable {
    /// One bit for each.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// The headers of sections.
    public static let sectionHeaders: Self = Self(rawValue: 1)
    /// The footers of sections.
    public static let sectionFooters: Self = Self(rawValue: 2)
}

/// The first of some views whose ideal size fits, or else the last.
public struct ViewThatFits<Content: View>: View {
    private let axes: Axis.Set
    private let content: Content

    /// Creates a choice of views, which must fit along `axes`.
    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    /// The view that fits.
    public var body: some View {
        Primitive.node {
            ViewNode(FirstFitView(along: axes.axes), name: "ViewThatFits", children: $0.nodes(of: content))
        }
    }
}

extension Primitive {
    /// A stack along `axis`, or layers if that is nil.
    fileprivate static func stack(
        _ name: String, _ axis: StoryboxDesign.Axis?, spacing: Double?, _ alignment: Alignment, of content: some View,
        isLazy: Bool = false
    ) -> Primitive {
        .node { context in
            let stack = FlexStack(
                axis, spacing: spacing?.bounded, gravity: context.gravity(of: alignment), isLazy: isLazy)
            return ViewNode(stack, name: name, children: context.inStack(along: axis).nodes(of: content))
        }
    }
}
