import StoryboxPlatform

/// A scale, a rotation and a move, as SVG's `matrix(a b c d x y)` writes them.
package struct AffineMatrix: Hashable, Codable, Sendable {
    package var a: Double = 1
    package var b: Double = 0
    package var c: Double = 0
    package var d: Double = 1
    package var offset: Point = .zero

    package init(offset: Point) {
        self.offset = offset
    }

    package init(scaleX: Double, y scaleY: Double) {
        a = scaleX
        d = scaleY
    }

    /// - Parameter radians: Clockwise on the screen.
    package init(rotation radians: Double) {
        a = radians.cosine
        b = radians.sine
        c = -b
        d = a
    }

    /// The factor by which it scales, if it keeps every shape upright and in proportion.
    package var uniformScale: Double? {
        let isUniform = [b, c, a - d].allSatisfy { abs($0) < 1e-9 }
        return isUniform && a >= 0 ? a : nil
    }

    /// This change, and after it another.
    package func then(_ next: AffineMatrix) -> AffineMatrix {
        var product = AffineMatrix(offset: next.applied(to: offset))
        product.a = a * next.a + b * next.c
        product.b = a * next.b + b * next.d
        product.c = c * next.a + d * next.c
        product.d = c * next.b + d * next.d
        return product
    }

    /// The same change around another point than the origin.
    package func around(_ center: Point) -> AffineMatrix {
        AffineMatrix(offset: Point(x: -center.x, y: -center.y)).then(self).then(AffineMatrix(offset: center))
    }

    /// The change as seen in a mirror.
    package var mirrored: AffineMatrix {
        let flip = AffineMatrix(scaleX: -1, y: 1)
        return flip.then(self).then(flip)
    }

    package func applied(to point: Point) -> Point {
        Point(x: a * point.x + c * point.y + offset.x, y: b * point.x + d * point.y + offset.y)
    }

    /// The smallest upright rectangle around the changed one.
    package func applied(to rect: Rect) -> Rect {
        let corners = [rect.x, rect.maxX].flatMap { x in [rect.y, rect.maxY].map { Point(x: x, y: $0) } }
        return Rect(around: corners.map(applied))
    }
}

extension Rect {
    /// The smallest rectangle that holds the points.
    package init(around points: [Point]) {
        let first = Rect(origin: points.first ?? .zero, size: .zero)
        self = points.reduce(first) { $0.union(Rect(origin: $1, size: .zero)) }
    }

    package var center: Point { Point(x: middle(.horizontal), y: middle(.vertical)) }

    /// The point that lies these fractions of the width and the height from the top left corner.
    package func point(at fractions: Point) -> Point { Point(x: x + width * fractions.x, y: y + height * fractions.y) }

    /// A rectangle of another size, which has the same point as this one at `anchor`. That is in fractions of each.
    package func aligning(_ other: Size, at anchor: Point) -> Rect {
        Rect(
            x: x + (width - other.width) * anchor.x, y: y + (height - other.height) * anchor.y, width: other.width,
            height: other.height)
    }
}

extension Point {
    package func distance(to other: Point) -> Double { .hypotenuse(other.x - x, other.y - y) }

    /// The point that lies `share` of the way to another.
    package func moved(towards other: Point, by share: Double) -> Point {
        Point(x: x + (other.x - x) * share, y: y + (other.y - y) * share)
    }

    /// The point on a circle around this one. An angle of zero points to the right, and it grows clockwise.
    package func onCircle(radius: Double, at radians: Double) -> Point {
        Point(x: x + radius * radians.cosine, y: y + radius * radians.sine)
    }
}
