import StoryboxDesign
import StoryboxLayout

/// Holds each child to the margins that it names, and centres it along an axis where it names none.
package struct AnchorView: ViewKind, BoxLayout {
    package init() {}

    package static let contents: Contents = .views

    package var hasIntrinsicSize: Bool { false }

    package func hasSizeOfItsOwn(_ view: ViewNode) -> Bool { false }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let margins = box.margins(atWidth: proposal.width.exact) + box.view.placement.spacing
        var room = proposal.reduced(by: margins)
        // The width is settled first, because the children's heights depend on it.
        let width = room.width.exact ?? box.children.map { size(of: $0, in: room, parent: box).width }.max() ?? 0
        room.width = .exactly(width)
        let height = box.children.map { size(of: $0, in: room, parent: box).height }.max() ?? 0
        return Size(width: width, height: height).outset(by: margins)
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let inner = Rect(size: size).inset(by: box.margins(atWidth: size.width) + box.view.placement.spacing)
        return box.children.map { child in
            let childSize = self.size(of: child, in: Proposal(exactly: inner.size), parent: box)
            var frame = Rect(size: size).centering(childSize)
            for axis in Axis.allCases {
                let held = child.view.placement.anchors.edges(along: axis, in: box.environment.direction)
                if held.end { frame.origin[axis] = inner.end(axis) - frame.size[axis] }
                if held.start { frame.origin[axis] = inner.start(axis) }
            }
            return frame
        }
    }

    /// Opposite anchors stretch a child. Otherwise it keeps its natural size.
    private func size(of child: LayoutBox, in room: Proposal, parent: LayoutBox) -> Size {
        func isStretched(_ axis: Axis) -> Bool {
            let held = child.view.placement.anchors.edges(along: axis, in: parent.environment.direction)
            return held.start && held.end
        }
        var proposal = room
        for axis in Axis.allCases where !isStretched(axis) { proposal[axis] = room[axis].loosened }
        return isStretched(.horizontal) ? child.size(compressedTo: proposal) : child.size(in: proposal)
    }
}

/// Lays its children over one another, each filling the margins.
package struct LayerView: ViewKind {
    package init() {}

    package static let contents: Contents = .views

    /// A scroll view with something laid over it is still a scrolling root.
    package func extent(of view: ViewNode) -> StoryExtent {
        view.children.contains { $0.kind.extent(of: $0) == .screen } ? .screen : .natural
    }

    package func hasSizeOfItsOwn(_ view: ViewNode) -> Bool {
        view.children.allSatisfy { $0.kind.hasSizeOfItsOwn($0) }
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        for index in view.children.indices { view.children[index].placement.anchors = .all }
        // As a part of a cell it only holds the content, and views that overlap there do so by mistake.
        if !view.isPart { view.roles.insert(.layersChildren) }
        return AnchorView()
    }
}
