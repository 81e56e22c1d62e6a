import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// Wraps a kind of view so that it takes all that is proposed along some axes, as SwiftUI's shapes, fields and lists
/// do.
package struct Greedy: ViewKind {
    package var kind: any ViewKind
    private let axes: [Axis]
    private let ideal: Size?

    /// - Parameter ideal: The size when nothing is proposed; nil for the kind's own.
    package init(_ kind: any ViewKind, along axes: [Axis] = Axis.allCases, ideal: Size? = nil) {
        self.kind = kind
        self.axes = axes
        self.ideal = ideal
    }

    package func extent(of view: ViewNode) -> StoryExtent { kind.extent(of: view) }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        GreedyLayout(inner: kind.compose(&view, in: environment), axes: axes, ideal: ideal)
    }
}

private struct GreedyLayout: BoxLayout {
    let inner: any BoxLayout
    let axes: [Axis]
    let ideal: Size?

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        var size = ideal ?? inner.size(of: box, in: proposal)
        for axis in axes { size[axis] = proposal[axis].limit ?? size[axis] }
        return size
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] { inner.frames(of: box, in: size) }
    func content(of box: LayoutBox, in size: Size) -> Content? { inner.content(of: box, in: size) }
    func baselines(of box: LayoutBox, in size: Size) -> Baselines? { inner.baselines(of: box, in: size) }
    func hugging(of box: LayoutBox, along axis: Axis) -> Double { axes.contains(axis) ? Priority.none : Priority.low }
}
