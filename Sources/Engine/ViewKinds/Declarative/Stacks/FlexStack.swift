import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// `HStack` and `VStack`, or `ZStack` without an axis. The stack proposes and each child chooses.
package struct FlexStack: ViewKind, BoxLayout {
    private let axis: Axis?
    private let spacing: Double?
    private let gravity: Gravity
    private let isLazy: Bool

    /// - Parameters:
    ///   - spacing: Nil for the gap that each pair of neighbours asks for.
    ///   - isLazy: Whether it takes all the room across it, and gives each child its ideal length along it.
    package init(_ axis: Axis?, spacing: Double? = nil, gravity: Gravity = Gravity(), isLazy: Bool = false) {
        self.axis = axis
        self.spacing = spacing
        self.gravity = gravity
        self.isLazy = isLazy
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        if axis == nil { view.roles.insert(.layersChildren) }
        return self
    }

    package var hasIntrinsicSize: Bool { false }

    package func spacing(of box: LayoutBox) -> EdgeSpacing {
        isLazy ? EdgeSpacing() : EdgeSpacing(of: box.children.map(\.spacing), along: axis)
    }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        var size = arrange(box, in: proposal.loosened).bounds.size
        if isLazy, let cross = axis?.cross, let room = proposal[cross].limit { size[cross] = room }
        return size
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        // Across the stack, children may fill the room that the largest has taken.
        var proposal = Proposal(atMost: size)
        if let axis {
            let earlier = box.proposal(leadingTo: size).loosened
            proposal[axis] = earlier[axis]
            if earlier[axis.cross].limit != nil { proposal[axis.cross] = earlier[axis.cross] }
        }
        let content = arrange(box, in: proposal)
        var shift = Point.zero
        for each in Axis.allCases {
            let share = isLazy && each == axis ? 0 : gravity[each].share
            shift[each] = (size[each] - content.bounds.size[each]) * share - content.bounds.start(each)
        }
        return content.frames.map { $0.offset(by: shift) }
    }

    /// The gap before each child.
    private func gaps(in box: LayoutBox, along axis: Axis) -> [Double] {
        box.children.indices.map { index in
            guard index > 0 else { return 0 }
            return spacing ?? box.children[index - 1].spacing[axis].end.gap(to: box.children[index].spacing[axis].start)
        }
    }

    private func proposals(in box: LayoutBox, sharing proposal: Proposal, gaps: [Double]) -> [Proposal] {
        guard let axis, !isLazy, let length = proposal[axis].limit else {
            var each = proposal
            if let axis { each[axis] = .unlimited }
            return Array(repeating: each, count: box.children.count)
        }
        func offer(_ length: Double) -> Proposal { Proposal(axis, main: .atMost(length), cross: proposal[axis.cross]) }
        let priorities = box.children.map(\.view.placement.layoutPriority)
        let lengths = LengthSharing.offers(of: length - gaps.reduce(0, +), priorities: priorities) { index, length in
            box.children[index].size(in: offer(length))[axis]
        }
        return lengths.map(offer)
    }

    /// Along the stack's axis the children follow one another. Along any other, their alignment guides meet.
    private func arrange(_ box: LayoutBox, in proposal: Proposal) -> (bounds: Rect, frames: [Rect]) {
        let gaps = axis.map { self.gaps(in: box, along: $0) } ?? []
        let children = zip(box.children, proposals(in: box, sharing: proposal, gaps: gaps)).map { $0.sized(in: $1) }
        guard let axis else { return layer(children) }
        var frames: [Rect] = []
        for (child, gap) in zip(children, gaps) {
            var frame = Rect(size: child.size)
            frame.origin[axis] = (frames.last?.end(axis) ?? 0) + gap
            frame.origin[axis.cross] = -child.depth(of: gravity[axis.cross])
            frames.append(frame)
        }
        return (bounds: frames.union, frames: frames)
    }

    /// Only the children of the highest priority decide the size of layers.
    private func layer(_ children: [SizedBox]) -> (bounds: Rect, frames: [Rect]) {
        let frames = children.map { gravity.frame(of: $0, meeting: .zero) }
        let priorities = children.map(\.box.view.placement.layoutPriority)
        let highest = priorities.max()
        return (bounds: frames.indices.filter { priorities[$0] == highest }.map { frames[$0] }.union, frames: frames)
    }
}

extension [Rect] {
    var union: Rect { reduce(first ?? .zero) { $0.union($1) } }
}
