import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// A direction on the screen.
public enum Axis: CaseIterable, Sendable {
    case horizontal, vertical

    /// Any number of axes.
    public struct Set: OptionSet, Sendable {
        /// One bit for each axis.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) { self.rawValue = rawValue }

        /// Across the screen.
        public static let horizontal: Self = Self(rawValue: 1)
        /// Down the screen.
        public static let vertical: Self = Self(rawValue: 2)

        var axes: [StoryboxDesign.Axis] {
            StoryboxDesign.Axis.allCases.filter { contains($0 == .horizontal ? .horizontal : .vertical) }
        }
    }
}

/// A side of a view.
public enum Edge: CaseIterable, Sendable {
    case top, leading, bottom, trailing

    /// Any number of sides.
    public struct Set: OptionSet, Sendable {
        /// One bit for each side.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) { self.rawValue = rawValue }

        /// The top.
        public static let top: Self = Self(rawValue: 1)
        /// The side on which reading starts.
        public static let leading: Self = Self(rawValue: 2)
        /// The bottom.
        public static let bottom: Self = Self(rawValue: 4)
        /// The side on which reading ends.
        public static let trailing: Self = Self(rawValue: 8)
        /// Leading and trailing.
        public static let horizontal: Self = [.leading, .trailing]
        /// Top and bottom.
        public static let vertical: Self = [.top, .bottom]
        /// All four.
        public static let all: Self = [.horizontal, .vertical]

        /// The set of one side.
        public init(_ edge: Edge) {
            let sets: [Edge: Self] = [.top: .top, .leading: .leading, .bottom: .bottom, .trailing: .trailing]
            self = sets[edge] ?? []
        }

        var anchors: Anchors {
            let pairs: [(Self, Anchors)] = [
                (.top, .top), (.leading, .leading), (.bottom, .bottom), (.trailing, .trailing),
            ]
            return Anchors(pairs.filter { contains($0.0) }.map(\.1))
        }
    }
}

/// The top or the bottom.
public enum VerticalEdge: CaseIterable, Sendable {
    case top, bottom

    /// Any number of those.
    public struct Set: OptionSet, Sendable {
        /// One bit for each side.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) { self.rawValue = rawValue }

        /// The top.
        public static let top: Self = Self(rawValue: 1)
        /// The bottom.
        public static let bottom: Self = Self(rawValue: 2)
        /// Both.
        public static let all: Self = [.top, .bottom]

        var edges: [VerticalEdge] { VerticalEdge.allCases.filter { contains($0 == .top ? .top : .bottom) } }
    }
}

/// The side on which reading starts, or the one on which it ends.
public enum HorizontalEdge: CaseIterable, Sendable {
    case leading, trailing
}

/// A distance from each side of a view.
public struct EdgeInsets: Hashable, Sendable {
    /// The distance from the top side, in points.
    public var top: Double
    /// The distance from the leading side, in points.
    public var leading: Double
    /// The distance from the bottom side, in points.
    public var bottom: Double
    /// The distance from the trailing side, in points.
    public var trailing: Double

    /// Creates insets. A side that is left out is zero.
    public init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    /// The same distance on some sides, and none on the others.
    init(_ edges: Edge.Set, _ length: Double) {
        func side(_ edge: Edge.Set) -> Double { edges.contains(edge) ? length : 0 }
        self.init(top: side(.top), leading: side(.leading), bottom: side(.bottom), trailing: side(.trailing))
    }

    init(horizontal: Double, vertical: Double) {
        self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
    }

    /// With leading as left and trailing as right. Layout mirrors them where text runs from right to left.
    var directional: Insets {
        Insets(top: top.bounded, left: leading.bounded, bottom: bottom.bounded, right: trailing.bounded)
    }
}

/// How a view of fixed proportions meets its space.
public enum ContentMode: Sendable {
    case fit, fill
}
