import StoryboxDesign
import StoryboxSupport

/// Puts frames into records, as `FrameFields` describes.
struct FrameWriter {
    private struct Place {
        /// From its parent's leading top corner.
        let frame: Rect
        /// Whether its top and its height must be told without its parent's height.
        let isSelfContained: Bool
    }

    /// A container that ends further than this below its content does not take its height from it.
    private static let deepestPadding = 48.0

    private(set) var records: [ViewRecord]
    /// From the story's corner.
    private let frames: [Rect]
    private let children: [[Int]]

    init(_ records: [ViewRecord], frames: [Rect], direction: Direction) {
        self.records = records
        self.frames = frames
        children = records.parents.children
        write(0, at: Place(frame: frames[0], isSelfContained: false), in: .zero, after: nil)
        for parent in records.indices where !children[parent].isEmpty {
            writeChildren(of: parent, direction: direction)
        }
    }

    private mutating func writeChildren(of parent: Int, direction: Direction) {
        let outer = frames[parent]
        let lowest = lowestChild(of: parent)
        var previous: Place?
        for index in children[parent] {
            let local = frames[index].offset(by: Point(x: -outer.x, y: -outer.y)).facing(direction, in: outer)
            // The children that give their parent its height cannot be told by that height in turn.
            let isSelfContained =
                lowest.map { index == $0 || frames[index].maxY < frames[$0].y + Rect.tolerance } ?? false
            let place = Place(frame: local, isSelfContained: isSelfContained)
            write(index, at: place, in: outer, after: previous)
            previous = place
        }
    }

    /// The child that a view ends just below. Nil if its height does not seem to come from its content.
    private func lowestChild(of parent: Int) -> Int? {
        guard let bottom = children[parent].map({ frames[$0].maxY }).max() else { return nil }
        // A padding is a whole number, and the room that is left around centred text seldom is.
        let padding = frames[parent].maxY - bottom
        guard padding.isNear(padding.rounded()), (0...Self.deepestPadding).contains(padding.rounded()) else {
            return nil
        }
        // Of a background and its content, it is the content that has a height of its own.
        let candidates = children[parent].filter { frames[$0].maxY.isNear(bottom) }
        return candidates.last { !children[$0].isEmpty || records[$0]["text"] != nil } ?? candidates.last
    }

    private mutating func write(_ index: Int, at place: Place, in parent: Rect, after previous: Place?) {
        let local = place.frame
        // A view in the next row does not follow the one before it across, even if it happens to start further on.
        let isInNextRow = previous.map { local.y > $0.frame.maxY - Rect.tolerance && local.y > $0.frame.y } ?? false
        let before = isInNextRow ? nil : previous
        let above = place.isSelfContained && previous?.isSelfContained == false ? nil : previous
        let roomBelow = place.isSelfContained ? nil : parent.height - local.height
        let x = Self.position(local.x, after: before?.frame.maxX, room: parent.width - local.width)
        let y = Self.position(local.y, after: above?.frame.maxY, room: roomBelow)
        let hasParentsHeight = roomBelow?.isNear(0) == true
        let padding = lowestChild(of: index).map { "+" + (frames[index].maxY - frames[$0].maxY).compact }

        var placed = ViewRecord(depth: 0, kind: "", path: nil)
        placed.add("x", x)
        placed.add("y", y)
        placed.add("width", local.width.isNear(parent.width) ? nil : local.width.compact)
        placed.add("height", padding ?? (hasParentsHeight ? nil : local.height.compact))
        let hasID = records[index][ViewRecord.idField] != nil
        records[index].fields.insert(contentsOf: placed.fields, at: hasID ? 1 : 0)
    }

    /// - Parameter room: How much longer the parent is than the view.
    private static func position(_ start: Double, after previousEnd: Double?, room: Double?) -> String? {
        if start.isNear(0) { return nil }
        if let previousEnd, start > previousEnd - Rect.tolerance { return "+" + max(0, start - previousEnd).compact }
        if let room, start.isNear(room / 2) { return "center" }
        if let room, start.isNear(room) { return "end" }
        return start.compact
    }
}

extension Double {
    fileprivate func isNear(_ other: Double) -> Bool { abs(self - other) < Rect.tolerance }
}
