import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// SwiftUI's `frame` and `fixedSize`, around one child.
package struct FrameView: ViewKind, WrapperLayout {
    /// What the frame says of one axis. A fixed length is a minimum and a maximum that are equal.
    package struct Bounds: Sendable {
        package var minimum: Double?
        package var ideal: Double?
        package var maximum: Double?
        /// Whether the child is asked for its ideal length, whatever is proposed.
        package var ignoresProposal: Bool

        package init(
            minimum: Double? = nil, ideal: Double? = nil, maximum: Double? = nil, ignoresProposal: Bool = false
        ) {
            self.minimum = minimum
            self.ideal = ideal
            self.maximum = maximum
            self.ignoresProposal = ignoresProposal
        }

        fileprivate var isGiven: Bool { minimum != nil || ideal != nil || maximum != nil }
        fileprivate var isFlexible: Bool { minimum != maximum || minimum != ideal }

        /// What the child is offered.
        func offer(for proposed: Proposal.Length) -> Proposal.Length {
            guard !ignoresProposal, let length = proposed.limit ?? ideal else { return .unlimited }
            return .atMost(max(0, length.clamped(from: minimum ?? 0, to: maximum ?? .infinity)))
        }

        /// The frame's own length. Where a bound is missing, the child's length takes its place.
        func length(for proposed: Proposal.Length, child: Double) -> Double {
            let low = minimum ?? min(child, maximum ?? .infinity)
            if proposed.limit == nil, let ideal { return ideal.clamped(from: minimum ?? 0, to: maximum ?? .infinity) }
            return (proposed.limit ?? child).clamped(from: low, to: maximum ?? child)
        }
    }

    private let width: Bounds
    private let height: Bounds
    private let gravity: Gravity

    package init(width: Bounds = Bounds(), height: Bounds = Bounds(), gravity: Gravity = Gravity()) {
        self.width = width
        self.height = height
        self.gravity = gravity
    }

    /// One that takes all that it is offered.
    package static func filling(_ gravity: Gravity = Gravity()) -> FrameView {
        FrameView(width: Bounds(maximum: Limits.points), height: Bounds(maximum: Limits.points), gravity: gravity)
    }

    /// Whether it fixes its width and its height at the same length.
    package var isSquare: Bool {
        guard let side = width.minimum else { return false }
        return width.maximum == side && height.minimum == side && height.maximum == side
    }

    package var fillsWhatIsOffered: Bool { width.maximum == Limits.points && height.maximum == Limits.points }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let child = box.children.first?.size(in: offer(for: proposal)) ?? .zero
        return Size(
            width: max(0, width.length(for: proposal.width, child: child.width)),
            height: max(0, height.length(for: proposal.height, child: child.height)))
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        var proposal = box.proposal(leadingTo: size)
        // A flexible frame offers its child the size that it has taken, unless that is only the child's ideal.
        for axis in Axis.allCases where width.isFlexible || height.isFlexible {
            let isAtBound = size[axis] == self[axis].minimum || size[axis] == self[axis].maximum
            if proposal[axis].limit != nil || isAtBound { proposal[axis] = .atMost(size[axis]) }
        }
        return box.children.map { gravity.frame(of: $0.sized(in: offer(for: proposal)), in: Rect(size: size)) }
    }

    package func spacing(of box: LayoutBox) -> EdgeSpacing {
        guard let child = box.children.first else { return EdgeSpacing() }
        var spacing = child.spacing
        // A spacer with a frame is still a spacer.
        for axis in Axis.allCases where self[axis].isGiven && !(child.layout is FlexSpacer) {
            spacing.reset(along: axis)
        }
        return spacing
    }

    private subscript(axis: Axis) -> Bounds { axis == .horizontal ? width : height }

    private func offer(for proposal: Proposal) -> Proposal {
        Proposal(width: width.offer(for: proposal.width), height: height.offer(for: proposal.height))
    }
}
