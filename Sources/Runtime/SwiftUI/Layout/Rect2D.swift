import StoryboxDesign
import StoryboxSupport

// On Linux, Foundation declares CGPoint, CGSize and CGRect, and a second set would clash with those. So these have other
// names, and the build plugin declares the usual ones in each story module, where they take precedence.

/// A `CGPoint`.
public struct Point2D: Hashable, Sendable {
    /// From the left, in points.
    public var x: Double
    /// From the top, in points.
    public var y: Double

    /// The origin.
    public static let zero: Point2D = Point2D(x: 0, y: 0)

    /// Creates a point.
    public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    package init(_ point: Point) {
        self.init(x: point.x, y: point.y)
    }

    var point: Point { Point(x: x.bounded, y: y.bounded) }
}

/// A `CGSize`.
public struct Size2D: Hashable, Sendable {
    /// In points.
    public var width: Double
    /// In points.
    public var height: Double

    /// No size.
    public static let zero: Size2D = Size2D(width: 0, height: 0)

    /// Creates a size.
    public init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    package init(_ size: Size) {
        self.init(width: size.width, height: size.height)
    }

    var size: Size { Size(width: max(0, width.bounded), height: max(0, height.bounded)) }
}

/// A `CGRect`.
public struct Rect2D: Hashable, Sendable {
    /// The top left corner.
    public var origin: Point2D
    /// The width and the height.
    public var size: Size2D

    /// An empty rectangle at the origin.
    public static let zero: Rect2D = Rect2D(origin: .zero, size: .zero)

    /// Creates a rectangle from a corner and a size.
    public init(origin: Point2D, size: Size2D) {
        self.origin = origin
        self.size = size
    }

    /// Creates a rectangle from four numbers.
    public init(x: Double, y: Double, width: Double, height: Double) {
        self.init(origin: Point2D(x: x, y: y), size: Size2D(width: width, height: height))
    }

    package init(_ rect: Rect) {
        self.init(origin: Point2D(rect.origin), size: Size2D(rect.size))
    }

    /// The width, which is never negative.
    public var width: Double { abs(size.width) }
    /// The height, which is never negative.
    public var height: Double { abs(size.height) }
    /// The left edge.
    public var minX: Double { origin.x + min(0, size.width) }
    /// The top edge.
    public var minY: Double { origin.y + min(0, size.height) }
    /// Halfway across.
    public var midX: Double { minX + width / 2 }
    /// Halfway down.
    public var midY: Double { minY + height / 2 }
    /// The right edge.
    public var maxX: Double { minX + width }
    /// The bottom edge.
    public var maxY: Double { minY + height }

    /// This rectangle, moved.
    public func offsetBy(dx: Double, dy: Double) -> Rect2D {
        Rect2D(x: minX + dx, y: minY + dy, width: width, height: height)
    }

    /// This rectangle, with each edge moved inwards.
    public func insetBy(dx: Double, dy: Double) -> Rect2D {
        Rect2D(x: minX + dx, y: minY + dy, width: max(0, width - 2 * dx), height: max(0, height - 2 * dy))
    }

    var rect: Rect { Rect(x: minX.bounded, y: minY.bounded, width: width.bounded, height: height.bounded) }
}
