import StoryboxDesign
import StoryboxSupport

/// Writes and reads the frames of one view's children, each by what is around it.
///
/// A view that only moves or stretches along with another then keeps its words, so a small change is a small diff:
///
/// - `x=16` is from the parent's leading edge, and `y=16` from its top. Zero is left out.
/// - `y=+8` is the gap after the sibling before it.
/// - `x=center` and `x=end` are within the parent.
/// - `width` and `height` are left out where they are the parent's.
struct RelativeFrames {
    static let fieldNames: Set<String> = ["x", "y", "width", "height", absoluteField]
    /// The root has this in a scene that runs from right to left.
    static let directionField: String = "direction"
    /// The first format of snapshots has all four numbers in this, from the story's corner.
    private static let absoluteField = "frame"

    private let parent: Rect
    private let direction: Direction
    /// From the parent's leading top corner.
    private var previous: Rect?

    init(in parent: Rect, direction: Direction) {
        self.parent = parent
        self.direction = direction
    }

    mutating func write(_ frame: Rect, to record: inout ViewRecord) {
        let local = facingForward(frame.offset(by: Point(x: -parent.x, y: -parent.y)))
        for axis in Axis.allCases { record.add(axis.positionField, position(of: local, along: axis)) }
        for axis in Axis.allCases where !local.size[axis].isNear(parent.size[axis]) {
            record.add(axis.sizeField, local.size[axis].compact)
        }
        previous = local
    }

    /// The frame from the story's corner. A field that is no number counts as absent.
    mutating func read(_ record: ViewRecord) -> Rect {
        if let numbers = record[Self.absoluteField]?.split(separator: ",").compactMap({ Double($0) }),
            numbers.count == 4
        {
            return Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
        }
        var local = Rect.zero
        for axis in Axis.allCases {
            local.size[axis] = record[axis.sizeField].flatMap({ Double($0) }) ?? parent.size[axis]
            let room = parent.size[axis] - local.size[axis]
            let position = record[axis.positionField] ?? "0"
            local.origin[axis] =
                switch position {
                case "center": room / 2
                case "end": room
                case _ where position.hasPrefix("+"): (previous?.end(axis) ?? 0) + (Double(position) ?? 0)
                default: Double(position) ?? 0
                }
        }
        previous = local
        return facingForward(local).offset(by: parent.origin)
    }

    private func position(of local: Rect, along axis: Axis) -> String? {
        let start = local.start(axis)
        if start.isNear(0) { return nil }
        if let gap = previous.map({ start - $0.end(axis) }), gap > -Rect.tolerance, !isBelowPrevious(local, axis) {
            return "+" + max(0, gap).compact
        }
        let room = parent.size[axis] - local.size[axis]
        if start.isNear(room / 2) { return "center" }
        return start.isNear(room) ? "end" : start.compact
    }

    /// A view in the next row does not follow the one before it across, even if it happens to start further on.
    private func isBelowPrevious(_ local: Rect, _ axis: Axis) -> Bool {
        axis == .horizontal && previous.map { local.y > $0.maxY - Rect.tolerance && local.y > $0.y } == true
    }

    private func facingForward(_ local: Rect) -> Rect {
        direction == .rightToLeft ? local.mirrored(in: parent.width) : local
    }
}

extension Axis {
    fileprivate var positionField: String { self == .horizontal ? "x" : "y" }
    fileprivate var sizeField: String { self == .horizontal ? "width" : "height" }
}

extension Double {
    fileprivate func isNear(_ other: Double) -> Bool { abs(self - other) < Rect.tolerance }
}
