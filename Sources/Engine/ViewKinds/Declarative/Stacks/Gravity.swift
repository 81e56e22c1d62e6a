import StoryboxDesign
import StoryboxLayout

/// Where a view settles in a larger space, as SwiftUI's `Alignment` says it.
package struct Gravity: Hashable, Sendable {
    package var horizontal: LayoutGuide.Line
    package var vertical: LayoutGuide.Line

    package init(horizontal: LayoutGuide.Line = .center, vertical: LayoutGuide.Line = .center) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    subscript(axis: Axis) -> LayoutGuide { LayoutGuide(axis == .horizontal ? horizontal : vertical, along: axis) }

    /// The point of a view at which its two guides cross.
    func point(in view: SizedBox) -> Point {
        Point(x: view.depth(of: self[.horizontal]), y: view.depth(of: self[.vertical]))
    }

    /// The frame of a view whose guides meet those of an empty space.
    func frame(of view: SizedBox, in space: Rect) -> Rect {
        let shares = Point(x: self[.horizontal].share, y: self[.vertical].share)
        return frame(of: view, meeting: space.point(at: shares))
    }

    func frame(of view: SizedBox, meeting target: Point) -> Rect {
        let own = point(in: view)
        return Rect(origin: Point(x: target.x - own.x, y: target.y - own.y), size: view.size)
    }
}

extension Proposal {
    /// SwiftUI has no exact proposals: a view always chooses.
    var loosened: Proposal { Proposal(width: width.loosened, height: height.loosened) }

    init(atMost size: Size) {
        self.init(width: .atMost(size.width), height: .atMost(size.height))
    }
}

extension LayoutBox {
    /// This view at the size that it takes of what is proposed.
    package func sized(in proposal: Proposal) -> SizedBox { SizedBox(self, size: size(in: proposal)) }
}
