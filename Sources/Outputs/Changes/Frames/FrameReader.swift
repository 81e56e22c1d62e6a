import StoryboxDesign

/// Works out the frames that records imply, as `FrameFields` describes. A field that makes no sense counts as absent.
struct FrameReader {
    /// From the story's corner.
    private(set) var frames: [Rect]
    private let records: [ViewRecord]
    /// Nil where it is the parent's.
    private var heights: [Double?]

    init(_ records: [ViewRecord], parents: [Int?], children: [[Int]]) {
        self.records = records
        frames = records.map { _ in .zero }
        heights = records.map { _ in nil }
        // Heights come from the children, and then places from the parents.
        for index in records.indices.reversed() { heights[index] = height(of: index, around: children[index]) }
        place(records.indices.filter { parents[$0] == nil }, in: .zero, direction: .leftToRight)
        let direction = records.first?[FrameFields.direction].flatMap(Direction.init) ?? .leftToRight
        for index in records.indices { place(children[index], in: frames[index], direction: direction) }
    }

    private func height(of index: Int, around children: [Int]) -> Double? {
        guard let written = records[index]["height"], let number = Double(written) else { return nil }
        guard written.hasPrefix("+") else { return number }
        var bottoms: [Double?] = []
        for child in children {
            let top = Self.start(records[child]["y"], after: bottoms.last ?? 0, room: nil)
            bottoms.append(top.flatMap { top in heights[child].map { top + $0 } })
        }
        return (bottoms.compactMap(\.self).max() ?? 0) + number
    }

    private mutating func place(_ siblings: [Int], in parent: Rect, direction: Direction) {
        var previous = Rect.zero
        for index in siblings {
            let record = records[index]
            if let numbers = record[FrameFields.absolute]?.split(separator: ",").compactMap({ Double($0) }),
                numbers.count == 4
            {
                frames[index] = Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
                continue
            }
            let width = record["width"].flatMap { Double($0) } ?? parent.width
            var local = Rect(size: Size(width: width, height: heights[index] ?? parent.height))
            for axis in Axis.allCases {
                let room = parent.size[axis] - local.size[axis]
                local.origin[axis] =
                    Self.start(record[axis == .horizontal ? "x" : "y"], after: previous.end(axis), room: room) ?? 0
            }
            previous = local
            frames[index] = local.facing(direction, in: parent).offset(by: parent.origin)
        }
    }

    /// Nil if it rests on something that is not known yet.
    private static func start(_ position: String?, after previousEnd: Double?, room: Double?) -> Double? {
        guard let position else { return 0 }
        switch position {
        case "center": return room.map { $0 / 2 }
        case "end": return room
        case _ where position.hasPrefix("+"): return previousEnd.map { $0 + (Double(position) ?? 0) }
        default: return Double(position) ?? 0
        }
    }
}
