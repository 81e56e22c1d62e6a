import StoryboxDesign
import StoryboxLayout

/// SwiftUI's `Spacer`.
package struct FlexSpacer: ViewKind, BoxLayout {
    private let axes: [Axis]
    private let minimum: Double

    package init(along axes: [Axis], minimum: Double) {
        self.axes = axes
        self.minimum = max(0, minimum)
    }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        var size = Size.zero
        for axis in axes { size[axis] = max(minimum, proposal[axis].limit ?? 0) }
        return size
    }

    package func spacing(of box: LayoutBox) -> EdgeSpacing { EdgeSpacing(spacerAlong: axes) }
    package func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }
}
