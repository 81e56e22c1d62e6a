import StoryboxDesign
import StoryboxSupport

/// The gaps and insets between two frames, as a designer would measure them.
package struct Spacing: Equatable, Sendable {
    /// One distance, along a line that is parallel to an axis.
    package struct Distance: Equatable, Sendable {
        package enum Kind: Equatable, Sendable {
            /// Between the facing edges of two frames that are apart.
            case gap
            /// Between their left or top edges.
            case startInset
            /// Between their right or bottom edges.
            case endInset
        }

        package let kind: Kind
        package let axis: Axis
        /// Where it starts and ends on its axis.
        package let span: ClosedRange<Double>
        /// Where its line lies on the other axis.
        package let level: Double
        /// Whether the second frame reaches beyond the first here, and does not hold all of it.
        package fileprivate(set) var sticksOut: Bool = false

        package var length: Double { span.upperBound - span.lowerBound }

        /// The length in points, with a minus sign where a frame sticks out.
        package var figures: String { (sticksOut ? -length : length).compact }

        package var name: String {
            switch (kind, axis) {
            case (.gap, .horizontal): "gap across"
            case (.gap, .vertical): "gap down"
            case (.startInset, .horizontal): "left"
            case (.startInset, .vertical): "top"
            case (.endInset, .horizontal): "right"
            case (.endInset, .vertical): "bottom"
            }
        }
    }

    /// Gaps come first.
    package let distances: [Distance]

    package init(between first: Rect, and second: Rect) {
        let all = [Axis.vertical, .horizontal].flatMap { Self.distances(along: $0, between: first, and: second) }
        distances = all.filter { $0.kind == .gap } + all.filter { $0.kind != .gap }
    }

    /// A gap if the frames are apart on this axis, and otherwise an inset on each side.
    private static func distances(along axis: Axis, between first: Rect, and second: Rect) -> [Distance] {
        let starts = range(first.start(axis), second.start(axis))
        let ends = range(first.end(axis), second.end(axis))
        let across = axis.cross
        let sharedStart = max(first.start(across), second.start(across))
        let sharedEnd = min(first.end(across), second.end(across))
        let sharedMiddle = sharedStart < sharedEnd ? (sharedStart + sharedEnd) / 2 : nil
        guard starts.upperBound < ends.lowerBound - Rect.tolerance else {
            let span = range(ends.lowerBound, starts.upperBound)
            return [Distance(kind: .gap, axis: axis, span: span, level: sharedMiddle ?? second.middle(across))]
        }
        // An inset is measured beside the frame that stands further in, where the line crosses neither.
        let laterToStart = first.start(axis) > second.start(axis) ? first : second
        let soonerToEnd = first.end(axis) < second.end(axis) ? first : second
        var start = Distance(
            kind: .startInset, axis: axis, span: starts, level: sharedMiddle ?? laterToStart.middle(across))
        var end = Distance(kind: .endInset, axis: axis, span: ends, level: sharedMiddle ?? soonerToEnd.middle(across))
        start.sticksOut = second.start(axis) < first.start(axis) && !second.contains(first)
        end.sticksOut = second.end(axis) > first.end(axis) && !second.contains(first)
        return [start, end]
    }

    private static func range(_ first: Double, _ second: Double) -> ClosedRange<Double> {
        first <= second ? first...second : second...first
    }
}
