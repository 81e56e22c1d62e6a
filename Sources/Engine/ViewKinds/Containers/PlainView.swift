import StoryboxDesign
import StoryboxLayout

/// `UIView`: a fill or a border with no size of its own.
package struct PlainView: ViewKind, BoxLayout {
    package init() {}

    package func hasSizeOfItsOwn(_ view: ViewNode) -> Bool { false }
    package func size(of box: LayoutBox, in proposal: Proposal) -> Size { .zero }
    package func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }
}

/// Empty space that takes what the others leave, unless it is given a size.
package struct SpacerView: ViewKind {
    package init() {}

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.placement.weight = view.placement.weight ?? 1
        return PlainView()
    }
}
