import StoryboxDesign
import StoryboxSupport

/// A shape with square corners.
public struct Rectangle: InsettableShape {
    /// Zero, so that the corners are square.
    public let cornerRadius: Double = 0

    /// Creates the shape, which takes its size from its frame.
    public init() {}
}

/// A shape with round corners.
public struct RoundedRectangle: InsettableShape {
    /// The radius of the corners.
    public var cornerRadius: Double

    /// Creates the shape, which takes its size from its frame.
    public init(cornerRadius: Double, style: RoundedCornerStyle = .continuous) {
        self.cornerRadius = cornerRadius
    }

    /// Creates the shape, whose corners have the smaller of two radii.
    public init(cornerSize: Size2D, style: RoundedCornerStyle = .continuous) {
        cornerRadius = min(cornerSize.width, cornerSize.height)
    }
}

/// A shape whose short sides are half circles.
public struct Capsule: InsettableShape {
    /// Infinite, so that the corners are as round as the size allows.
    public let cornerRadius: Double = .infinity

    /// Creates the shape, which takes its size from its frame.
    public init(style: RoundedCornerStyle = .continuous) {}
}

/// A circle as large as fits.
public struct Circle: InsettableShape {
    /// Infinite, so that the corners are as round as the size allows.
    public let cornerRadius: Double = .infinity

    /// Creates the shape, which takes its size from its frame.
    public init() {}

    /// The largest circle in the middle of the frame.
    public func path(in rect: Rect2D) -> Path {
        let side = min(rect.rect.width, rect.rect.height)
        return Path(BezierPath(ellipseIn: rect.rect.centering(Size(width: side, height: side))))
    }
}

/// An oval that touches all four sides of its frame.
public struct Ellipse: InsettableShape {
    /// Creates the shape, which takes its size from its frame.
    public init() {}

    /// The oval.
    public func path(in rect: Rect2D) -> Path { Path(ellipseIn: rect) }
}

/// A rectangle whose corners each have their own radius.
public struct UnevenRoundedRectangle: InsettableShape {
    /// Clockwise from the top leading corner.
    private let radii: [Double]

    /// Creates the shape, which takes its size from its frame.
    public init(
        topLeadingRadius: Double = 0, bottomLeadingRadius: Double = 0, bottomTrailingRadius: Double = 0,
        topTrailingRadius: Double = 0, style: RoundedCornerStyle = .continuous
    ) {
        radii = [topLeadingRadius, topTrailingRadius, bottomTrailingRadius, bottomLeadingRadius].map(\.bounded)
    }

    /// The frame with its corners rounded.
    public func path(in rect: Rect2D) -> Path { Path(BezierPath(rect: rect.rect, radii: radii)) }
}

/// The curve of a corner. Both look the same in Storybox.
public enum RoundedCornerStyle: Sendable {
    case circular, continuous
}

extension Shape where Self == Rectangle {
    /// A rectangle.
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
    /// A rectangle with round corners.
    public static func rect(cornerRadius: Double, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerRadius: cornerRadius)
    }
}

extension Shape where Self == Capsule {
    /// A capsule.
    public static var capsule: Capsule { Capsule() }
}

extension Shape where Self == Circle {
    /// A circle.
    public static var circle: Circle { Circle() }
}

extension Shape where Self == Ellipse {
    /// An oval.
    public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == UnevenRoundedRectangle {
    /// A rectangle whose corners each have their own radius.
    public static func rect(
        topLeadingRadius: Double = 0, bottomLeadingRadius: Double = 0, bottomTrailingRadius: Double = 0,
        topTrailingRadius: Double = 0, style: RoundedCornerStyle = .continuous
    ) -> UnevenRoundedRectangle {
        UnevenRoundedRectangle(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius,
            topTrailingRadius: topTrailingRadius)
    }
}
