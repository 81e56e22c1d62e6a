/// A way to arrange views: one of your own, or that of a stack.
@preconcurrency @MainActor
public protocol Arrangement {
    /// One view that holds the views of `content`.
    func arranging(_ content: AnyView) -> AnyView
}

extension Arrangement {
    /// Arranges some views, as in `FlowLayout { … }`.
    public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View { arranging(AnyView(content())) }
}

/// The children of a custom layout.
public typealias LayoutSubviews = [LayoutSubview]

/// A container of your own, which measures and places its children.
@preconcurrency @MainActor
public protocol Layout: Arrangement, Animatable {
    associatedtype Cache = Void
    /// The children.
    typealias Subviews = LayoutSubviews

    /// What the other two methods are to share.
    func makeCache(subviews: Subviews) -> Cache

    /// The size that the container takes of a proposal.
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> Size2D

    /// Places each child. Left and right change places afterwards, where text runs from right to left.
    func placeSubviews(in bounds: Rect2D, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
}

extension Layout where Cache == Void {
    /// Nothing.
    public func makeCache(subviews: Subviews) {}
}

extension Layout {
    /// One view whose layout calls this container's methods.
    public func arranging(_ content: AnyView) -> AnyView {
        let container = content.arranged { proposal, subviews in
            var cache = makeCache(subviews: subviews)
            return sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
        } place: { bounds, proposal, subviews in
            // Many layouts leave in the cache, as they measure, what they need to place.
            var cache = makeCache(subviews: subviews)
            _ = sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
            placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
        }
        return AnyView(container)
    }
}

/// Any layout, so that a view can choose among several.
public struct AnyLayout: Arrangement {
    private let layout: any Arrangement

    /// Hides the type of `layout`.
    public init(_ layout: some Arrangement) {
        self.layout = layout
    }

    /// The views as the wrapped layout arranges them.
    public func arranging(_ content: AnyView) -> AnyView { layout.arranging(content) }
}

/// The layout of an `HStack`.
public struct HStackLayout: Arrangement {
    private let alignment: VerticalAlignment
    private let spacing: Double?

    /// Creates the layout.
    public init(alignment: VerticalAlignment = .center, spacing: Double? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    /// The views in a stack.
    public func arranging(_ content: AnyView) -> AnyView {
        AnyView(HStack(alignment: alignment, spacing: spacing) { content })
    }
}

/// The layout of a `VStack`.
public struct VStackLayout: Arrangement {
    private let alignment: HorizontalAlignment
    private let spacing: Double?

    /// Creates the layout.
    public init(alignment: HorizontalAlignment = .center, spacing: Double? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    /// The views in a stack.
    public func arranging(_ content: AnyView) -> AnyView {
        AnyView(VStack(alignment: alignment, spacing: spacing) { content })
    }
}

/// The layout of a `ZStack`.
public struct ZStackLayout: Arrangement {
    private let alignment: Alignment

    /// Creates the layout.
    public init(alignment: Alignment = .center) {
        self.alignment = alignment
    }

    /// The views in a stack.
    public func arranging(_ content: AnyView) -> AnyView { AnyView(ZStack(alignment: alignment) { content }) }
}

/// A key for a value that a view gives its layout.
public protocol LayoutValueKey {
    associatedtype Value

    /// The value of a view that has set none.
    static var defaultValue: Value { get }
}

extension LayoutSubview {
    /// The value that the view has under a key.
    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
        value(for: ObjectIdentifier(key), orElse: key.defaultValue)
    }
}

extension View {
    /// Gives the view a value that its layout can read.
    public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        layoutValue(value, for: ObjectIdentifier(key))
    }
}
