import StoryboxSystem

/// The rows of the tree that are left after folding or filtering.
struct Listing {
    struct Row {
        /// An index into the tree's nodes.
        let node: Int
        var isFolded: Bool = false
        /// Whether the cursor rests here. It passes over open groups, so that every move shows another story.
        var isStop: Bool
        /// The offsets in the node's key that the filter matched.
        var matched: [Int] = []
    }

    private(set) var rows: [Row] = []
    /// The row that matches the filter most closely.
    private(set) var bestMatch: Int?

    init(_ tree: StoryTree, folded: Set<String>, filter: String) {
        if let query = FuzzyQuery(filter) { list(tree, matching: query) } else { list(tree, folding: folded) }
    }

    /// The stop that is `distance` rows from `row`, or the next one that way, or the last there is.
    func stop(from row: Int, by distance: Int) -> Int? {
        guard !rows.isEmpty else { return nil }
        let target = (row + distance).clamped(from: 0, to: rows.count - 1)
        let (before, after) = (rows[...target].lastIndex(where: \.isStop), rows[target...].firstIndex(where: \.isStop))
        return distance < 0 ? before ?? after : after ?? before
    }

    private mutating func list(_ tree: StoryTree, folding folded: Set<String>) {
        var deepestShown = Int.max
        for (index, node) in tree.nodes.enumerated() where node.depth <= deepestShown {
            let isFolded = node.groupPath.map(folded.contains)
            deepestShown = isFolded == true ? node.depth : .max
            rows.append(Row(node: index, isFolded: isFolded == true, isStop: isFolded != false))
        }
    }

    private mutating func list(_ tree: StoryTree, matching query: FuzzyQuery) {
        let found = tree.nodes.enumerated().compactMap { index, node in
            node.groupPath == nil ? query.match(node.key).map { (node: index, match: $0) } : nil
        }
        // Scattered letters are found in almost any long id, so they count only where no id has the words whole.
        let fewestGaps = found.map(\.match.gaps).min()
        var listedGroups: Set<Int> = []
        for (index, match) in found where fewestGaps != 0 || match.gaps == 0 {
            for group in tree.lineage(of: index).dropFirst().reversed() where listedGroups.insert(group).inserted {
                rows.append(Row(node: group, isStop: false, matched: match.positions))
            }
            if bestMatch == nil, match.gaps == fewestGaps { bestMatch = rows.count }
            rows.append(Row(node: index, isStop: true, matched: match.positions))
        }
    }
}
