import StoryboxDesign
import StoryboxSupport

/// A point of a view, in fractions of its width and its height.
public struct UnitPoint: Hashable, Sendable {
    /// From 0 at the leading edge to 1 at the trailing one.
    public var x: Double
    /// From 0 at the top to 1 at the bottom.
    public var y: Double

    /// Creates a point.
    public init(x: Double = 0, y: Double = 0) {
        self.x = x
        self.y = y
    }

    /// The top leading corner.
    public static let zero: UnitPoint = UnitPoint(x: 0, y: 0)
    /// The top leading corner.
    public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
    /// The middle of the top edge.
    public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
    /// The top trailing corner.
    public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
    /// The middle of the leading edge.
    public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
    /// The centre.
    public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
    /// The middle of the trailing edge.
    public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
    /// The bottom leading corner.
    public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
    /// The middle of the bottom edge.
    public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
    /// The bottom trailing corner.
    public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

    var fractions: Point { Point(x: x.bounded, y: y.bounded) }
}

/// An angle, which grows clockwise on the screen.
public struct Angle: Hashable, Comparable, Sendable {
    /// A whole turn is 2π.
    public var radians: Double

    /// Creates an angle from radians.
    public init(radians: Double = 0) {
        self.radians = radians
    }

    /// Creates an angle from degrees.
    public init(degrees: Double) {
        radians = degrees * .pi / 180
    }

    /// A whole turn is 360.
    public var degrees: Double {
        get { radians * 180 / .pi }
        set { self = Angle(degrees: newValue) }
    }

    /// No angle.
    public static let zero: Angle = Angle()

    /// An angle in radians.
    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }

    /// An angle in degrees.
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    /// Whether the first is the smaller.
    public static func < (first: Angle, second: Angle) -> Bool { first.radians < second.radians }

    /// The sum.
    public static func + (first: Angle, second: Angle) -> Angle { Angle(radians: first.radians + second.radians) }

    /// The difference.
    public static func - (first: Angle, second: Angle) -> Angle { Angle(radians: first.radians - second.radians) }

    /// A multiple.
    public static func * (angle: Angle, factor: Double) -> Angle { Angle(radians: angle.radians * factor) }

    /// A fraction.
    public static func / (angle: Angle, divisor: Double) -> Angle { Angle(radians: angle.radians / divisor) }
}
