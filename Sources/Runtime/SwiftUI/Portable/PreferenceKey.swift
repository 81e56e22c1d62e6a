/// A key for a value that views hand up to the views around them.
public protocol PreferenceKey {
    associatedtype Value

    /// The value where no view has set one.
    static var defaultValue: Value { get }

    /// Joins the value of the next view to that of those before it.
    static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
    /// Nil.
    public static var defaultValue: Value { nil }
}

extension PreferenceKey {
    static func joining(_ values: [Value]) -> Value {
        guard !values.isEmpty else { return defaultValue }
        var joined = values[0]
        for next in values.dropFirst() { reduce(value: &joined, nextValue: { next }) }
        return joined
    }
}

/// A part of a view's frame, which a `GeometryProxy` can give in its own space.
public struct Anchor<Value> {
    /// Which part of the frame it is.
    public typealias Source = AnchorSource<Value>

    let source: AnchorSource<Value>
    /// On the screen.
    let frame: Rect2D
}

extension Anchor: Equatable {
    /// Whether both are of the same frame.
    public static func == (first: Anchor, second: Anchor) -> Bool { first.frame == second.frame }
}

/// A part of a frame.
public struct AnchorSource<Value> {
    let part: (Rect2D) -> Value
}

extension AnchorSource where Value == Rect2D {
    /// The whole frame.
    public static var bounds: AnchorSource<Rect2D> { AnchorSource<Rect2D> { $0 } }
}

extension AnchorSource where Value == Point2D {
    /// The middle.
    public static var center: AnchorSource<Point2D> { unitPoint(.center) }
    /// The middle of the top edge.
    public static var top: AnchorSource<Point2D> { unitPoint(.top) }
    /// The middle of the bottom edge.
    public static var bottom: AnchorSource<Point2D> { unitPoint(.bottom) }
    /// The middle of the leading edge.
    public static var leading: AnchorSource<Point2D> { unitPoint(.leading) }
    /// The middle of the trailing edge.
    public static var trailing: AnchorSource<Point2D> { unitPoint(.trailing) }
    /// The top leading corner.
    public static var topLeading: AnchorSource<Point2D> { unitPoint(.topLeading) }

    /// A point at shares of the width and the height.
    public static func unitPoint(_ point: UnitPoint) -> AnchorSource<Point2D> {
        AnchorSource<Point2D> { Point2D(x: $0.minX + point.x * $0.width, y: $0.minY + point.y * $0.height) }
    }
}

extension GeometryProxy {
    /// Where an anchor lies in this view.
    public subscript<Value>(anchor: Anchor<Value>) -> Value {
        let own = frame(in: .global)
        return anchor.source.part(anchor.frame.offsetBy(dx: -own.minX, dy: -own.minY))
    }
}

extension View {
    /// Hands a value up, in place of those of the views within.
    public func preference<Key: PreferenceKey>(key: Key.Type, value: Key.Value) -> some View {
        writingPreference(ObjectIdentifier(key)) { _ in value }
    }

    /// Changes the value that the views within hand up.
    public func transformPreference<Key: PreferenceKey>(_ key: Key.Type, _ change: @escaping (inout Key.Value) -> Void)
        -> some View
    {
        writingPreference(ObjectIdentifier(key)) { (values: [Key.Value]) in
            var value = key.joining(values)
            change(&value)
            return value
        }
    }

    /// Hands up a value that is made from a part of the view's frame.
    public func anchorPreference<Part, Key: PreferenceKey>(
        key: Key.Type, value source: AnchorSource<Part>, transform: @escaping (Anchor<Part>) -> Key.Value
    ) -> some View {
        measuring { view, proxy in
            view.preference(key: key, value: transform(Anchor(source: source, frame: proxy.frame(in: .global))))
        }
    }

    /// Runs an action with the value that the views within hand up, and again when that changes.
    public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type, perform action: @escaping @MainActor (Key.Value) -> Void
    ) -> some View where Key.Value: Equatable {
        readingPreference(ObjectIdentifier(key)) { (view: AnyView, values: [Key.Value]) in
            view.onSettledChange(of: key.joining(values), perform: action)
        }
    }

    /// Puts views that are made from the value of the views within in front of this one.
    public func overlayPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ content: @escaping (Key.Value) -> some View
    ) -> some View {
        readingPreference(ObjectIdentifier(key)) { (view: AnyView, values: [Key.Value]) in
            view.overlay(alignment: alignment) { content(key.joining(values)) }
        }
    }

    /// Puts views that are made from the value of the views within behind this one.
    public func backgroundPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ content: @escaping (Key.Value) -> some View
    ) -> some View {
        readingPreference(ObjectIdentifier(key)) { (view: AnyView, values: [Key.Value]) in
            view.background(alignment: alignment) { content(key.joining(values)) }
        }
    }

    /// Runs an action with a value that is made from the view's geometry, and again when that changes.
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of read: @escaping @MainActor (GeometryProxy) -> Value,
        action: @escaping @MainActor (Value) -> Void
    ) -> some View {
        measuring { view, proxy in view.onSettledChange(of: read(proxy), perform: action) }
    }
}

extension View {
    /// Changes a preference by a part of this view's frame.
    public func transformAnchorPreference<Part, Key: PreferenceKey>(
        key: Key.Type, value source: AnchorSource<Part>, transform: @escaping (inout Key.Value, Anchor<Part>) -> Void
    ) -> some View {
        measuring { view, proxy in
            view.transformPreference(key) { transform(&$0, Anchor(source: source, frame: proxy.frame(in: .global))) }
        }
    }
}
