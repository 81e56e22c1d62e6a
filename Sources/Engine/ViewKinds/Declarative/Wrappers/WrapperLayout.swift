import StoryboxDesign
import StoryboxLayout

/// The layout of one of SwiftUI's modifiers. Unless it says otherwise, it is just like the child that it modifies.
package protocol WrapperLayout: BoxLayout {
    /// The index of the child that it modifies. Any others are decoration.
    func primaryIndex(in box: LayoutBox) -> Int
}

extension WrapperLayout {
    package func primaryIndex(in box: LayoutBox) -> Int { 0 }

    package var hasIntrinsicSize: Bool { false }

    func primary(of box: LayoutBox) -> LayoutBox? {
        box.children.isEmpty ? nil : box.children[primaryIndex(in: box)]
    }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        primary(of: box)?.size(in: proposal) ?? .zero
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let proposal = box.proposal(leadingTo: size)
        return box.children.map { Rect(size: size).centering($0.size(in: proposal)) }
    }

    package func spacing(of box: LayoutBox) -> EdgeSpacing { primary(of: box)?.spacing ?? EdgeSpacing() }

    package func explicitDepth(of guide: LayoutGuide, in box: LayoutBox, size: Size) -> Double? {
        primaryDepth(of: guide, in: box, size: size)
    }

    func primaryDepth(of guide: LayoutGuide, in box: LayoutBox, size: Size) -> Double? {
        guard let child = primary(of: box) else { return nil }
        let frame = box.frames(in: size)[primaryIndex(in: box)]
        return SizedBox(child, size: frame.size).explicitDepth(of: guide).map { $0 + frame.start(guide.axis) }
    }
}

extension ViewNode {
    /// How much of the device the first child would take as a story.
    var extentOfContent: StoryExtent { children.first.map { $0.kind.extent(of: $0) } ?? .natural }
}
