import StoryboxSupport

/// Which groups of the tree are folded. It goes by their paths, so it lasts through reloads.
struct Folds: Equatable {
    /// A tree of more rows than this starts folded. That is about two windows' worth.
    private static let mostRowsUnfolded = 60

    private let startsFolded: Bool
    /// The paths of the groups that are not as they started.
    private var exceptions: Set<String> = []

    init(for tree: StoryTree) {
        startsFolded = tree.nodes.count > Self.mostRowsUnfolded
    }

    func isFolded(_ path: String) -> Bool { startsFolded != exceptions.contains(path) }

    mutating func set(_ path: String, folded: Bool) {
        if folded == startsFolded { exceptions.remove(path) } else { exceptions.insert(path) }
    }

    /// Unfolds every group above a story's id or a group's path.
    mutating func reveal(_ path: String) {
        let bytes = path.utf8
        let slashes = bytes.indices.filter { bytes[$0] == UInt8(ascii: "/") }
        // The levels beyond the limit make one group, which ends at the last slash.
        for slash in slashes.prefix(Limits.nesting) + slashes.suffix(1) {
            set(String(decoding: bytes[..<slash], as: UTF8.self), folded: false)
        }
    }

    mutating func reset() { exceptions = [] }
}
