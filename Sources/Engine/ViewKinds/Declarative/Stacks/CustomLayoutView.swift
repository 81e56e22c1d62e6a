import StoryboxDesign
import StoryboxLayout

/// A container that an app's own `Layout` sizes and arranges.
package struct CustomLayoutView: ViewKind, BoxLayout {
    package typealias Sizing = LayoutCallback<([LayoutBox], Proposal) -> Size>
    package typealias Placing = LayoutCallback<([LayoutBox], Proposal, Size) -> [Rect]>

    private let sizing: Sizing
    private let placing: Placing

    package init(sizing: Sizing, placing: Placing) {
        self.sizing = sizing
        self.placing = placing
    }

    package var hasIntrinsicSize: Bool { false }

    package func spacing(of box: LayoutBox) -> EdgeSpacing { EdgeSpacing(of: box.children.map(\.spacing), along: nil) }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        box.environment[sizing]?(box.children, proposal) ?? .zero
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        box.environment[placing]?(box.children, box.proposal(leadingTo: size), size)
            ?? box.children.map { _ in Rect(size: size) }
    }
}
