import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// Makes every child as large as the view, less fixed insets.
struct FillLayout: BoxLayout {
    var insets = Insets.zero
    var passesSafeArea = false
    var content: Content?

    var hasIntrinsicSize: Bool { false }

    func content(of box: LayoutBox, in size: Size) -> Content? { content }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let sizes = box.children.map { $0.size(compressedTo: proposal.reduced(by: insets)) }
        let largest = Size(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).max() ?? 0)
        return largest.outset(by: insets)
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let inner = Rect(size: size).inset(by: insets)
        return box.children.map { Rect(origin: inner.origin, size: $0.size(in: Proposal(exactly: inner.size))) }
    }

    func hugging(of box: LayoutBox, along axis: Axis) -> Double {
        box.children.map { $0.hugging(along: axis) }.max() ?? Priority.none
    }
}
