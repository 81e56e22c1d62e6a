import StoryboxDesign

/// The fields in which a record has its frame. Each is by what lies around the view, so one that only moves or
/// stretches along with another keeps its words, and a small change is a small diff:
///
/// - `x=16` is from the parent's leading edge, and `y=16` from its top. Zero is left out.
/// - `y=+8` is the gap after the sibling before it.
/// - `x=center` and `x=end` are within the parent.
/// - `height=+16` ends that far below the lowest of its children.
/// - `width` and `height` are left out where they are the parent's.
enum FrameFields {
    static let all: Set<String> = ["x", "y", "width", "height", absolute]
    /// The first format of snapshots has all four numbers in this, from the story's corner.
    static let absolute: String = "frame"
    /// The root has this in a scene that runs from right to left.
    static let direction: String = "direction"
}

extension Rect {
    /// Converts between a frame from its parent's left edge and one from its leading edge, either way.
    func facing(_ direction: Direction, in parent: Rect) -> Rect {
        direction == .rightToLeft ? mirrored(in: parent.width) : self
    }
}

extension [ViewRecord] {
    /// The index of each record's parent, as their depths have it.
    var parents: [Int?] {
        var open: [Int] = []
        return indices.map { index in
            while let last = open.last, self[last].depth >= self[index].depth { open.removeLast() }
            defer { open.append(index) }
            return open.last
        }
    }
}

extension [Int?] {
    /// For a list of parents, the indices of each one's children.
    var children: [[Int]] {
        var children: [[Int]] = map { _ in [] }
        for case (let index, let parent?) in enumerated() { children[parent].append(index) }
        return children
    }
}
