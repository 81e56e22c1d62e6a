import StoryboxDesign
import StoryboxPlatform
import StoryboxSupport

/// An outline of lines and curves.
public struct Path: Hashable, Sendable {
    package var bezier: BezierPath = BezierPath()
    /// Whether it is what a shape gives that only has a corner radius.
    var isOnlyCornerRadius = false

    /// Creates an empty path.
    public init() {}

    /// Creates a rectangle.
    public init(_ rect: Rect2D) {
        addRect(rect)
    }

    /// Creates a rectangle with round corners.
    public init(roundedRect rect: Rect2D, cornerRadius: Double, style: RoundedCornerStyle = .continuous) {
        bezier = BezierPath(rect: rect.rect, cornerRadius: cornerRadius.bounded)
    }

    /// Creates an ellipse.
    public init(ellipseIn rect: Rect2D) {
        addEllipse(in: rect)
    }

    init(_ bezier: BezierPath) {
        self.bezier = bezier
    }

    /// Whether it has nothing in it.
    public var isEmpty: Bool { bezier.steps.isEmpty }
    /// Where the next line or curve would start.
    public var currentPoint: Point2D? { bezier.currentPoint.map(Point2D.init) }
    /// The smallest rectangle around it.
    public var boundingRect: Rect2D { Rect2D(Polylines(bezier).bounds) }

    /// Starts a new subpath.
    public mutating func move(to end: Point2D) { bezier.add(.move(end.point)) }

    /// Adds a line.
    public mutating func addLine(to end: Point2D) { bezier.add(.line(end.point)) }

    /// Starts a new subpath at the first point, and adds lines through the others.
    public mutating func addLines(_ points: [Point2D]) {
        for (index, point) in points.enumerated() { bezier.add(index == 0 ? .move(point.point) : .line(point.point)) }
    }

    /// Adds a quadratic curve.
    public mutating func addQuadCurve(to end: Point2D, control: Point2D) {
        let handles = [bezier.currentPoint ?? end.point, end.point].map {
            $0.moved(towards: control.point, by: 2.0 / 3)
        }
        bezier.add(.curve(handles[0], handles[1], end: end.point))
    }

    /// Adds a cubic curve.
    public mutating func addCurve(to end: Point2D, control1: Point2D, control2: Point2D) {
        bezier.add(.curve(control1.point, control2.point, end: end.point))
    }

    /// Adds a line back to the start of the subpath.
    public mutating func closeSubpath() { bezier.add(.close) }

    /// Adds a rectangle.
    public mutating func addRect(_ rect: Rect2D) { bezier.add(BezierPath(rect: rect.rect)) }

    /// Adds a rectangle whose corners have the smaller of two radii.
    public mutating func addRoundedRect(in rect: Rect2D, cornerSize: Size2D, style: RoundedCornerStyle = .continuous) {
        bezier.add(BezierPath(rect: rect.rect, cornerRadius: min(cornerSize.size.width, cornerSize.size.height)))
    }

    /// Adds an ellipse.
    public mutating func addEllipse(in rect: Rect2D) { bezier.add(BezierPath(ellipseIn: rect.rect)) }

    /// Adds another path.
    public mutating func addPath(_ path: Path) { bezier.add(path.bezier) }

    /// Adds a line to an arc, and the arc. As in SwiftUI, `clockwise` is meant with the y axis pointing up.
    public mutating func addArc(center: Point2D, radius: Double, startAngle: Angle, endAngle: Angle, clockwise: Bool) {
        let direction = clockwise ? -1.0 : 1
        var sweep = direction * (endAngle - startAngle).radians.bounded
        if sweep < 0 { sweep = 2 * .pi + sweep.truncatingRemainder(dividingBy: 2 * .pi) }
        addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: .radians(direction * sweep))
    }

    /// Adds a line to an arc, and the arc, which turns by `delta`.
    public mutating func addRelativeArc(center: Point2D, radius: Double, startAngle: Angle, delta: Angle) {
        bezier.addArc(center: center.point, radius: radius.bounded, from: startAngle.radians.bounded, by: delta.radians)
    }

    /// Rounds the corner between the line to one point and the line from there to another.
    public mutating func addArc(tangent1End corner: Point2D, tangent2End end: Point2D, radius: Double) {
        func direction(to point: Point) -> Double { .angle(x: point.x - corner.point.x, y: point.y - corner.point.y) }
        let back = direction(to: bezier.currentPoint ?? corner.point)
        let opening = (direction(to: end.point) - back).remainder(dividingBy: 2 * .pi)
        guard abs(opening.sine) > 1e-6 else { return addLine(to: corner) }
        let side = opening < 0 ? -1.0 : 1
        let center = corner.point.onCircle(radius: radius.bounded / abs((opening / 2).sine), at: back + opening / 2)
        bezier.addArc(center: center, radius: radius.bounded, from: back - side * .pi / 2, by: opening - side * .pi)
    }

    /// This path, moved.
    public func offsetBy(dx: Double, dy: Double) -> Path {
        Path(bezier.applying(AffineMatrix(offset: Point2D(x: dx, y: dy).point)))
    }

    /// The part of this path between two fractions of its length.
    public func trimmedPath(from: Double, to: Double) -> Path {
        from <= 0 && to >= 1 ? self : Path(Polylines(bezier).trimmed(from: from.bounded, to: to.bounded))
    }

    /// This path with each point changed by the six numbers of a `CGAffineTransform`.
    @_spi(Portable)
    public func applying(a: Double, b: Double, c: Double, d: Double, tx: Double, ty: Double) -> Path {
        var matrix = AffineMatrix(offset: Point2D(x: tx, y: ty).point)
        matrix.a = a.bounded
        matrix.b = b.bounded
        matrix.c = c.bounded
        matrix.d = d.bounded
        return Path(bezier.applying(matrix))
    }
}

extension Path: Shape {
    /// The path itself, wherever its frame is.
    public func path(in rect: Rect2D) -> Path { Path(bezier) }
}
