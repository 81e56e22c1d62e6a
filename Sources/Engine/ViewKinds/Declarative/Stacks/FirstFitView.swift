import StoryboxDesign
import StoryboxLayout

/// SwiftUI's `ViewThatFits`: the first child whose ideal size fits, or else the last.
package struct FirstFitView: ViewKind, BoxLayout {
    private let axes: [Axis]

    package init(along axes: [Axis]) {
        self.axes = axes
    }

    package var hasIntrinsicSize: Bool { false }

    package func spacing(of box: LayoutBox) -> EdgeSpacing { box.children.first?.spacing ?? EdgeSpacing() }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        chosenChild(of: box, in: proposal)?.size(in: proposal.loosened) ?? .zero
    }

    package func shows(_ child: LayoutBox, of box: LayoutBox, in size: Size) -> Bool {
        child === chosenChild(of: box, in: box.proposal(leadingTo: size))
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let proposal = box.proposal(leadingTo: size).loosened
        return box.children.map { Rect(size: size).centering($0.size(in: proposal)) }
    }

    private func chosenChild(of box: LayoutBox, in proposal: Proposal) -> LayoutBox? {
        var ideal = proposal.loosened
        for axis in axes { ideal[axis] = .unlimited }
        let fitting = box.children.first { child in
            let size = child.size(in: ideal)
            return axes.allSatisfy { size[$0] <= (proposal[$0].limit ?? .infinity) + Rect.tolerance }
        }
        return fitting ?? box.children.last
    }
}
