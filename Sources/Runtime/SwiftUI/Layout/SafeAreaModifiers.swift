import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// The things that keep views from the edges of the screen.
public struct SafeAreaRegions: OptionSet, Sendable {
    /// One bit for each.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// The hardware and the bars.
    public static let container: Self = Self(rawValue: 1)
    /// The keyboard, which a story never shows.
    public static let keyboard: Self = Self(rawValue: 2)
    /// Both.
    public static let all: Self = [.container, .keyboard]
}

extension View {
    /// Lets the view reach under the hardware and the bars, at those of some edges where it touches them.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        changingNodes { node, _ in
            if regions.contains(.container) {
                node.wrap(in: SafeAreaIgnoringView(edges.anchors), name: "IgnoresSafeArea")
            }
        }
    }

    /// The older name of `ignoresSafeArea`.
    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

    /// Shows content above or below the view, which keeps to the room that is left.
    public func safeAreaInset(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: Double? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        inset(
            by: content(), along: .vertical, isAtStart: edge == .top, spacing: spacing,
            Alignment(horizontal: alignment, vertical: .center))
    }

    /// Shows content beside the view, which keeps to the room that is left.
    public func safeAreaInset(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: Double? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        inset(
            by: content(), along: .horizontal, isAtStart: edge == .leading, spacing: spacing,
            Alignment(horizontal: .center, vertical: alignment))
    }

    /// Keeps the view further from some edges, but lets its background reach them.
    public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: Double? = nil) -> some View {
        let room = EmptyRoom(length: length ?? defaultPadding)
        return safeAreaInset(edge: .top, spacing: 0) { if edges.contains(.top) { room } }
            .safeAreaInset(edge: .bottom, spacing: 0) { if edges.contains(.bottom) { room } }
            .safeAreaInset(edge: .leading, spacing: 0) { if edges.contains(.leading) { room } }
            .safeAreaInset(edge: .trailing, spacing: 0) { if edges.contains(.trailing) { room } }
    }

    private func inset(
        by content: some View, along axis: StoryboxDesign.Axis, isAtStart: Bool, spacing: Double?,
        _ alignment: Alignment
    ) -> Primitive {
        Primitive { outer in
            let context = outer.child("inset")
            return context.nodes(of: self).map { node in
                let bars = context.child("bar").inStack(along: axis).nodes(of: content)
                guard !bars.isEmpty else { return node }
                let kind = SafeAreaInsetView(
                    along: axis, isAtStart: isAtStart, spacing: spacing?.bounded,
                    gravity: context.gravity(of: alignment))
                return node.with { $0.wrap(in: kind, name: "SafeAreaInset") }.with {
                    $0.children.append(ViewNode(grouping: bars, along: axis))
                }
            }
        }
    }
}

private struct EmptyRoom: View {
    let length: Double

    var body: some View { Spacer(minLength: 0).frame(width: length, height: length) }
}
