import StoryboxDesign
import StoryboxLayout

/// A screen of SwiftUI. It takes all that it is offered, and centres its child in the safe area.
package struct ScreenView: ViewKind, BoxLayout {
    package init() {}

    package func extent(of view: ViewNode) -> StoryExtent { .screen }

    package var hasIntrinsicSize: Bool { false }
    package var readsSafeRegion: Bool { true }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        if let width = proposal.width.limit, let height = proposal.height.limit {
            return Size(width: width, height: height)
        }
        return proposal.size(orElse: box.children.first?.size(in: proposal.loosened) ?? .zero)
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let space = Rect(size: size).inset(by: box.safeRegion?.covered(in: size) ?? .zero)
        return box.children.map { child in
            // A UIKit controller runs under the bars, and keeps its own views clear of them.
            guard child.view.kind is ControllerView, child.view.limits.width.fixed == nil else {
                return space.centering(child.size(in: Proposal(atMost: space.size)))
            }
            child.setSafeArea(box.safeRegion?.covered(in: size) ?? .zero)
            return Rect(size: size)
        }
    }
}

/// SwiftUI's `ignoresSafeArea`. Its child is offered the room under the bars too, where it touches them.
package struct SafeAreaIgnoringView: ViewKind, WrapperLayout {
    private let edges: Anchors

    package init(_ edges: Anchors) {
        self.edges = edges
    }

    package func extent(of view: ViewNode) -> StoryExtent { view.extentOfContent }

    package var readsSafeRegion: Bool { true }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let reach = box.safeRegion?.reach(of: size, at: edges) ?? .zero
        let space = Rect(size: size).inset(by: reach.negated)
        var proposal = box.proposal(leadingTo: size)
        for axis in Axis.allCases where reach.total(axis) > 0 && proposal[axis].limit != nil {
            proposal[axis] = .atMost(space.size[axis])
        }
        return box.children.map { child in
            var frame = space.centering(child.size(in: proposal))
            // A child that does not grow keeps to the one side that has moved.
            for axis in Axis.allCases where (reach.start(axis) > 0) != (reach.end(axis) > 0) {
                frame.origin[axis] = reach.start(axis) > 0 ? space.start(axis) : space.end(axis) - frame.size[axis]
            }
            return frame
        }
    }

    package func safeRegion(ofChild index: Int, of box: LayoutBox, in size: Size) -> SafeRegion? {
        box.safeRegion?.ignoring(edges)
    }
}

/// SwiftUI's `safeAreaInset`, and every bar. The second child lies at an edge, and the first has the rest as its safe area.
package struct SafeAreaInsetView: ViewKind, BoxLayout {
    private let axis: Axis
    private let isAtStart: Bool
    private let spacing: Double?
    private let gravity: Gravity

    /// - Parameter spacing: Nil for the gap that the two children ask for.
    package init(along axis: Axis, isAtStart: Bool, spacing: Double?, gravity: Gravity = Gravity()) {
        self.axis = axis
        self.isAtStart = isAtStart
        self.spacing = spacing
        self.gravity = gravity
    }

    package var hasIntrinsicSize: Bool { false }
    package var keepsHiddenChildren: Bool { true }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let insets = insets(of: box, in: proposal)
        return box.children[0].size(in: proposal.loosened.reduced(by: insets)).outset(by: insets)
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let proposal = box.proposal(leadingTo: size).loosened
        let insets = insets(of: box, in: proposal)
        let content = Rect(size: size).inset(by: insets).centering(
            box.children[0].size(in: proposal.reduced(by: insets)))
        var bar = gravity.frame(of: box.children[1].sized(in: barProposal(in: proposal)), in: Rect(size: size))
        bar.origin[axis] = isAtStart ? 0 : size[axis] - bar.size[axis]
        return [content, bar]
    }

    package func safeRegion(ofChild index: Int, of box: LayoutBox, in size: Size) -> SafeRegion? {
        guard index == 0 else { return box.safeRegion }
        let bounds = Rect(size: size)
        let inner = bounds.inset(by: insets(of: box, in: box.proposal(leadingTo: size)))
        // At the edges where this view does not touch the bars, nothing lies beyond it.
        return SafeRegion(
            safe: inner, whole: bounds.inset(by: (box.safeRegion?.reach(of: size, at: .all) ?? .zero).negated))
    }

    private func barProposal(in proposal: Proposal) -> Proposal {
        Proposal(axis, main: .unlimited, cross: proposal[axis.cross].loosened)
    }

    private func insets(of box: LayoutBox, in proposal: Proposal) -> Insets {
        let content = box.children[0].spacing[axis]
        let bar = box.children[1].spacing[axis]
        let gap = spacing ?? (isAtStart ? bar.end.gap(to: content.start) : content.end.gap(to: bar.start))
        let length = box.children[1].size(in: barProposal(in: proposal))[axis] + gap
        return switch axis {
        case .horizontal: isAtStart ? Insets(left: length) : Insets(right: length)
        case .vertical: isAtStart ? Insets(top: length) : Insets(bottom: length)
        }
    }
}
