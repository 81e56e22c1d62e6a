import StoryboxDesign
import StoryboxLayout
import StoryboxViewKinds

/// A view that takes all the room on offer, and tells its content how much that is.
public struct GeometryReader<Content: View>: View {
    private let content: (GeometryProxy) -> Content

    /// Creates a reader. Its content is built once it has been laid out.
    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }

    /// The content, in the top leading corner.
    public var body: some View {
        Primitive.node { outer in
            let context = outer.child("reader")
            let place = MeasuredPlace.current(in: context)
            var node = ViewNode(ReaderView(), name: "GeometryReader")
            node.roles.insert(.layersChildren)
            place.follow(&node, in: context)
            // Content that is given a size of zero at first would keep what it had worked out from that.
            guard place.isKnown else { return node }
            node.children = context.inStack(along: nil).nodes(of: content(GeometryProxy(place, in: context)))
            return node
        }
    }
}

/// Where a view lies.
@MainActor
public struct GeometryProxy {
    private let place: MeasuredPlace
    private let namedSpaces: [String: MeasuredPlace]

    fileprivate init(_ place: MeasuredPlace, in context: BuildContext) {
        self.place = place
        namedSpaces = context.environment.screen.namedSpaces
    }

    /// The view's size.
    public var size: Size2D { Size2D(place.geometry.frame.size) }

    /// How far the screen reaches beyond the view, at the sides where the view touches the edge of the safe area.
    public var safeAreaInsets: EdgeInsets {
        let insets = place.geometry.safeArea
        return EdgeInsets(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
    }

    /// The view's frame in a space. As in SwiftUI, a name that no view around has stands for the whole screen.
    public func frame(in space: CoordinateSpace) -> Rect2D {
        guard space != .local else { return Rect2D(origin: .zero, size: size) }
        let origin = space.name.flatMap { namedSpaces[$0] }?.readFrame().origin ?? .zero
        return Rect2D(place.readFrame().offset(by: Point(x: -origin.x, y: -origin.y)))
    }
}

/// What a frame is measured from.
public struct CoordinateSpace: Hashable, Sendable {
    fileprivate var name: String?
    private var isLocal = false

    /// The whole screen.
    public static let global: CoordinateSpace = CoordinateSpace()
    /// The view itself.
    public static let local: CoordinateSpace = CoordinateSpace(isLocal: true)
    /// The nearest scroll view.
    public static let scrollView: CoordinateSpace = CoordinateSpace(name: "scroll view")

    /// The view that `coordinateSpace` gives this name.
    public static func named(_ name: some Hashable) -> CoordinateSpace { CoordinateSpace(name: "named \(name)") }
}

extension View {
    /// Lets the views within this one measure their frames from it.
    public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

    /// Lets the views within this one measure their frames from it.
    public func coordinateSpace(_ space: CoordinateSpace) -> some View {
        Primitive { outer in
            let context = outer.child("space")
            let place = context.kept("place", make: MeasuredPlace.init)
            let inner = context.changing { if let name = space.name { $0.screen.namedSpaces[name] = place } }
            var nodes = inner.nodes(of: self)
            // Most spaces are never read, and so need no pass of layout.
            if place.isPositionRead, !nodes.isEmpty {
                MeasuredPlace.current(in: context).follow(&nodes[0], in: context)
            }
            return nodes
        }
    }

    /// Gives what is made from this view and its geometry. Until it has been laid out, its frame is empty.
    @_spi(Portable)
    public func measuring(_ content: @escaping @MainActor (AnyView, GeometryProxy) -> some View) -> some View {
        Primitive { outer in
            let session = outer.session
            let start = session.preferences.count
            let views = outer.child("measured").nodes(of: self)
            // `content` may change the preferences from within the views, so they come again with the first.
            let within = Array(session.preferences[start...])
            session.preferences.removeLast(views.isEmpty ? 0 : within.count)
            return views.enumerated().flatMap { index, node in
                let context = outer.child("measuring \(index)")
                let place = MeasuredPlace.current(in: context)
                let view = Primitive.node { _ in
                    if index == 0 { session.preferences += within }
                    return node
                }
                var nodes = context.nodes(of: content(AnyView(view), GeometryProxy(place, in: context)))
                if !nodes.isEmpty { place.follow(&nodes[0], in: context) }
                return nodes
            }
        }
    }

    /// Gives the view the size of its scroll view or else of the safe area, or a share of that, along some axes.
    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int = 1, span: Int = 1, spacing: Double = 0, alignment: Alignment = .center
    ) -> some View {
        Primitive { outer in
            let traits = outer.environment.traits
            let scroller = outer.environment.screen.namedSpaces[CoordinateSpace.scrollView.name ?? ""]
            let room =
                scroller?.readFrame().inset(by: outer.environment.screen.scrollMargins).size
                ?? Rect(size: traits.screenSize).inset(by: traits.safeArea).size
            func share(of length: Double) -> Double {
                (length + spacing) / Double(max(1, count)) * Double(span) - spacing
            }
            let view = frame(
                width: axes.contains(.horizontal) ? share(of: room.width) : nil,
                height: axes.contains(.vertical) ? share(of: room.height) : nil, alignment: alignment)
            return outer.nodes(of: view)
        }
    }
}
