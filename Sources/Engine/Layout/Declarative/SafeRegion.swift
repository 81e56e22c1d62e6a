import StoryboxDesign

/// Where the safe area and the screen lie, in the points of one view, as if its layout ran left to right.
///
/// SwiftUI keeps views within the safe area. One that touches its edge may reach beyond it, under the bars.
package struct SafeRegion: Hashable, Sendable {
    /// An edge this close to the safe area's counts as touching it.
    private static let touchingDistance = 0.51

    package var safe: Rect
    package var whole: Rect

    package init(safe: Rect, whole: Rect) {
        self.safe = safe
        self.whole = whole
    }

    /// The region in the points of a child that lies at `origin`.
    func seen(from origin: Point) -> SafeRegion {
        let shift = Point(x: -origin.x, y: -origin.y)
        return SafeRegion(safe: safe.offset(by: shift), whole: whole.offset(by: shift))
    }

    /// How far a view may grow on each side, if it ignores the safe area there.
    package func reach(of size: Size, at edges: Anchors) -> Insets {
        func room(_ edge: Anchors, gap: Double, beyond: Double) -> Double {
            edges.contains(edge) && gap < Self.touchingDistance ? max(0, beyond) : 0
        }
        return Insets(
            top: room(.top, gap: -safe.y, beyond: -whole.y),
            left: room(.leading, gap: -safe.x, beyond: -whole.x),
            bottom: room(.bottom, gap: safe.maxY - size.height, beyond: whole.maxY - size.height),
            right: room(.trailing, gap: safe.maxX - size.width, beyond: whole.maxX - size.width))
    }

    /// How much of a view lies under the bars.
    package func covered(in size: Size) -> Insets {
        let bounds = Rect(size: size)
        return insets.reaching(into: bounds, from: whole)
    }

    /// How far the safe area lies within the screen.
    package var insets: Insets {
        Insets(
            top: safe.y - whole.y, left: safe.x - whole.x, bottom: whole.maxY - safe.maxY, right: whole.maxX - safe.maxX
        )
    }

    /// The region for views that take no notice of the bars at some edges.
    package func ignoring(_ edges: Anchors) -> SafeRegion {
        var kept = insets
        if edges.contains(.top) { kept.top = 0 }
        if edges.contains(.leading) { kept.left = 0 }
        if edges.contains(.bottom) { kept.bottom = 0 }
        if edges.contains(.trailing) { kept.right = 0 }
        return SafeRegion(safe: whole.inset(by: kept), whole: whole)
    }
}
