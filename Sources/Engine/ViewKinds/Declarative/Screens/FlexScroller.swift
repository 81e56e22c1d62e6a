import StoryboxDesign
import StoryboxLayout

/// SwiftUI's `ScrollView`, around one child. It takes all that is offered along the axes that scroll.
package struct FlexScroller: ViewKind, BoxLayout {
    private let axes: [Axis]
    private let margins: Insets
    private let clips: Bool

    /// - Parameter margins: Around the content, with `left` as the leading side.
    package init(along axes: [Axis], margins: Insets = .zero, clips: Bool = true) {
        self.clips = clips
        self.axes = axes
        self.margins = margins
    }

    package func extent(of view: ViewNode) -> StoryExtent { .screen }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        // What scrolls is shown whole or cut to its frame. Only a row that scrolls across can spill over its neighbours.
        view.look.overflow = clips || axes.contains(.vertical) ? .scrolls : .visible
        return self
    }

    package var hasIntrinsicSize: Bool { false }
    package var readsSafeRegion: Bool { true }

    package func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }
    package func safeRegion(ofChild index: Int, of box: LayoutBox, in size: Size) -> SafeRegion? { nil }
    package func explicitDepth(of guide: LayoutGuide, in box: LayoutBox, size: Size) -> Double? { nil }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        var size = box.children.first?.size(in: offer(of: proposal, within: margins)).outset(by: margins) ?? .zero
        for axis in axes { size[axis] = proposal[axis].limit ?? size[axis] }
        return size
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let insets = margins + (box.safeRegion?.covered(in: size) ?? .zero)
        let space = Rect(size: size).inset(by: insets)
        let proposal = offer(of: box.proposal(leadingTo: size), within: insets)
        return box.children.map { child in
            var frame = space.centering(child.size(in: proposal))
            // Content that scrolls both ways is centred while it is smaller than its window.
            for axis in axes where axes.count == 1 || frame.size[axis] > space.size[axis] {
                frame.origin[axis] = space.start(axis)
            }
            return frame
        }
    }

    private func offer(of proposal: Proposal, within insets: Insets) -> Proposal {
        var offer = proposal.loosened.reduced(by: insets)
        for axis in axes { offer[axis] = .unlimited }
        return offer
    }
}
