import StoryboxSupport

/// One of the two directions of a layout. Points, sizes and insets can be read by axis, so that one algorithm serves
/// both.
package enum Axis: String, CaseIterable, Codable, Sendable {
    case horizontal, vertical

    /// The other axis.
    package var cross: Axis { self == .horizontal ? .vertical : .horizontal }
}

/// A position in points. `y` grows downwards.
package struct Point: Hashable, Codable, Sendable {
    package var x: Double
    package var y: Double

    package static let zero: Point = Point(x: 0, y: 0)

    package init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    package subscript(axis: Axis) -> Double {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

/// A width and a height in points.
package struct Size: Hashable, Codable, Sendable {
    package var width: Double
    package var height: Double

    package static let zero: Size = Size(width: 0, height: 0)

    package init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    package subscript(axis: Axis) -> Double {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    package func outset(by insets: Insets) -> Size {
        Size(width: width + insets.total(.horizontal), height: height + insets.total(.vertical))
    }
}

/// A rectangle in points, from its top left corner.
package struct Rect: Hashable, Codable, Sendable {
    package var origin: Point
    package var size: Size

    package static let zero: Rect = Rect(size: .zero)

    /// Edges closer than this are the same edge; the difference is rounding error.
    package static let tolerance: Double = 0.005

    package init(origin: Point = .zero, size: Size) {
        self.origin = origin
        self.size = size
    }

    package init(x: Double, y: Double, width: Double, height: Double) {
        self.init(origin: Point(x: x, y: y), size: Size(width: width, height: height))
    }

    package var x: Double { origin.x }
    package var y: Double { origin.y }
    package var width: Double { size.width }
    package var height: Double { size.height }
    package var maxX: Double { x + width }
    package var maxY: Double { y + height }
    package var isEmpty: Bool { width <= Self.tolerance || height <= Self.tolerance }

    package func start(_ axis: Axis) -> Double { origin[axis] }
    package func middle(_ axis: Axis) -> Double { origin[axis] + size[axis] / 2 }
    package func end(_ axis: Axis) -> Double { origin[axis] + size[axis] }

    package func offset(by point: Point) -> Rect { Rect(origin: Point(x: x + point.x, y: y + point.y), size: size) }

    package func inset(by insets: Insets) -> Rect {
        Rect(
            x: x + insets.left, y: y + insets.top, width: max(0, width - insets.total(.horizontal)),
            height: max(0, height - insets.total(.vertical)))
    }

    /// This rectangle as seen in a mirror, within a space of the given width.
    package func mirrored(in space: Double) -> Rect { Rect(x: space - maxX, y: y, width: width, height: height) }

    /// A rectangle of `size` with the same centre.
    package func centering(_ size: Size) -> Rect {
        Rect(origin: Point(x: x + (width - size.width) / 2, y: y + (height - size.height) / 2), size: size)
    }

    package func contains(_ other: Rect) -> Bool {
        let containsAcross = other.x >= x - Self.tolerance && other.maxX <= maxX + Self.tolerance
        let containsDown = other.y >= y - Self.tolerance && other.maxY <= maxY + Self.tolerance
        return containsAcross && containsDown
    }

    package func overlaps(_ other: Rect) -> Bool { !intersection(other).isEmpty }

    package func intersection(_ other: Rect) -> Rect {
        let left = max(x, other.x)
        let top = max(y, other.y)
        let right = min(maxX, other.maxX)
        let bottom = min(maxY, other.maxY)
        return Rect(x: left, y: top, width: max(0, right - left), height: max(0, bottom - top))
    }

    package func union(_ other: Rect) -> Rect {
        let left = min(x, other.x)
        let top = min(y, other.y)
        let right = max(maxX, other.maxX)
        let bottom = max(maxY, other.maxY)
        return Rect(x: left, y: top, width: right - left, height: bottom - top)
    }
}

/// A distance inwards from each side of a rectangle, in points.
package struct Insets: Hashable, Codable, Sendable {
    package var top: Double
    package var left: Double
    package var bottom: Double
    package var right: Double

    package static let zero: Insets = Insets()

    package init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    package init(horizontal: Double, vertical: Double) {
        self.init(top: vertical, left: horizontal, bottom: vertical, right: horizontal)
    }

    package init(all: Double) {
        self.init(horizontal: all, vertical: all)
    }

    package var mirrored: Insets { Insets(top: top, left: right, bottom: bottom, right: left) }

    package func start(_ axis: Axis) -> Double { axis == .horizontal ? left : top }
    package func end(_ axis: Axis) -> Double { axis == .horizontal ? right : bottom }
    package func total(_ axis: Axis) -> Double { start(axis) + end(axis) }

    /// The larger inset on each side.
    package func atLeast(_ other: Insets) -> Insets {
        Insets(
            top: max(top, other.top), left: max(left, other.left), bottom: max(bottom, other.bottom),
            right: max(right, other.right))
    }

    /// How far these insets of `outer` reach into `inner`. A top inset of 59 reaches 9 into a frame that starts 50
    /// lower.
    package func reaching(into inner: Rect, from outer: Rect) -> Insets {
        func rest(of inset: Double, after gap: Double) -> Double { (inset - gap).clamped(from: 0, to: inset) }
        return Insets(
            top: rest(of: top, after: inner.y - outer.y),
            left: rest(of: left, after: inner.x - outer.x),
            bottom: rest(of: bottom, after: outer.maxY - inner.maxY),
            right: rest(of: right, after: outer.maxX - inner.maxX))
    }

    package var negated: Insets { Insets(top: -top, left: -left, bottom: -bottom, right: -right) }

    package static func + (first: Insets, second: Insets) -> Insets {
        Insets(
            top: first.top + second.top, left: first.left + second.left, bottom: first.bottom + second.bottom,
            right: first.right + second.right)
    }
}

extension Double {
    /// The next whole pixel, at `scale` pixels per point. Rounding error does not add one.
    package func roundedUp(toPixelsAt scale: Double) -> Double {
        let roundingError = 1e-6
        let pixels = (self * scale - roundingError).rounded(.up)
        return max(0, pixels) / scale
    }
}
