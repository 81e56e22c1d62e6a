import StoryboxDesign
import StoryboxSupport

/// The room that a container offers a view.
package struct Proposal: Hashable, Sendable {
    /// The room along one axis.
    package enum Length: Hashable, Sendable {
        /// The view's natural length.
        case unlimited
        /// The view wraps or shrinks to this if it can, and answers with more if it cannot.
        case atMost(Double)
        case exactly(Double)

        /// The length on offer, whether it is exact or not.
        package var limit: Double? {
            switch self {
            case .unlimited: nil
            case .atMost(let length), .exactly(let length): length
            }
        }

        package var exact: Double? {
            guard case .exactly(let length) = self else { return nil }
            return length
        }

        /// The same room, with no obligation to fill it.
        package var loosened: Length { limit.map(Length.atMost) ?? .unlimited }

        package func reduced(by amount: Double) -> Length {
            switch self {
            case .unlimited: .unlimited
            case .atMost(let length): .atMost(max(0, length - amount))
            case .exactly(let length): .exactly(max(0, length - amount))
            }
        }
    }

    package var width: Length
    package var height: Length

    package static let unlimited: Proposal = Proposal()

    package init(width: Length = .unlimited, height: Length = .unlimited) {
        self.width = width
        self.height = height
    }

    /// How unlike another proposal this is, in points.
    func distance(to other: Proposal) -> Double {
        abs((width.limit ?? Limits.points) - (other.width.limit ?? Limits.points))
            + abs((height.limit ?? Limits.points) - (other.height.limit ?? Limits.points))
    }

    package init(exactly size: Size) {
        self.init(width: .exactly(size.width), height: .exactly(size.height))
    }

    package init(_ axis: Axis, main: Length, cross: Length) {
        switch axis {
        case .horizontal: self.init(width: main, height: cross)
        case .vertical: self.init(width: cross, height: main)
        }
    }

    package subscript(axis: Axis) -> Length {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    package func reduced(by insets: Insets) -> Proposal {
        Proposal(
            width: width.reduced(by: insets.total(.horizontal)), height: height.reduced(by: insets.total(.vertical)))
    }
}
