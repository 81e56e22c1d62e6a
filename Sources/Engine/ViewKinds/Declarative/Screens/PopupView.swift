import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// Places a menu beside the view that opened it: below if there is room, and otherwise above, within the screen.
package struct PopupView: ViewKind, BoxLayout {
    private static let gap = 8.0

    /// The frame of the view that opened it, from the story's top left corner.
    private let source: Rect

    package init(beside source: Rect) {
        self.source = source
    }

    package var hasIntrinsicSize: Bool { false }
    package var readsSafeRegion: Bool { true }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size { proposal.size(orElse: .unproposed) }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let space = Rect(size: size).inset(by: Insets(all: Self.gap))
        let screen = box.safeRegion?.whole ?? Rect(size: size)
        let isMirrored = box.environment.direction == .rightToLeft
        let source = (isMirrored ? source.mirrored(in: screen.width) : source).offset(by: screen.origin)
        return box.children.map { child in
            var frame = source.centering(child.size(in: Proposal(atMost: space.size)))
            let below = source.maxY + Self.gap
            frame.origin.y = below + frame.height <= space.maxY ? below : source.y - Self.gap - frame.height
            for axis in Axis.allCases {
                let last = space.end(axis) - frame.size[axis]
                frame.origin[axis] = frame.origin[axis].clamped(from: space.start(axis), to: last)
            }
            return frame
        }
    }
}
