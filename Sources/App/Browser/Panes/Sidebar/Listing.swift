import StoryboxSupport

/// All that a `Listing` depends on.
struct ListingInputs: Equatable {
    let catalog: LoadedCatalog
    /// The paths of the groups that are folded.
    let folded: Set<String>
    let filter: String
    let hidesInferred: Bool

    func shows(_ node: StoryTreeNode) -> Bool { node.shownCount(hidingInferred: hidesInferred) > 0 }
}

/// The node that the user chose. It outlives its row, so that a story is selected again when its broken file is mended.
struct TreeSelection: Equatable {
    var id: StoryTree.RowID
    var file: String?
}

/// One row of the sidebar.
struct ListingRow {
    /// An index into the tree's nodes.
    let node: Int
    var isFolded: Bool = false
    /// Whether the cursor rests here. It passes over open groups, so that every move shows another story.
    var isStop: Bool
    /// The node that the filter matched: this one, or the first within it.
    var match: Int?
}

/// The rows of the tree that are left after folding or filtering.
final class Listing: ComparedByIdentity {
    let catalog: LoadedCatalog
    /// Nil if the filter has no words.
    let query: FuzzyQuery?
    let hidesInferred: Bool
    let rows: [ListingRow]
    /// The row that matches the filter most closely.
    let bestMatch: Int?
    /// How many stories and broken files the filter leaves.
    let matchCount: Int

    init(_ inputs: ListingInputs) {
        catalog = inputs.catalog
        query = FuzzyQuery(inputs.filter)
        hidesInferred = inputs.hidesInferred
        let found = query.map { FilteredRows(for: inputs, matching: $0) }
        rows = found?.rows ?? Self.rows(for: inputs)
        bestMatch = found?.bestMatch
        matchCount = found?.matchCount ?? 0
    }

    func node(atRow row: Int) -> StoryTreeNode { catalog.tree.nodes[rows[row].node] }

    /// The story or broken file in a row, or the first within the group in it.
    func leaf(atRow row: Int) -> CatalogLeaf? {
        let index = catalog.tree.firstLeaf(from: rows[row].node) { $0.shownCount(hidingInferred: hidesInferred) > 0 }
        return index.map { CatalogLeaf(owner: catalog, index: $0) }
    }

    func row(withID id: StoryTree.RowID) -> Int? {
        let nodes = catalog.tree.nodes
        return rows.firstIndex { nodes[$0.node].id == id }
    }

    /// The stop that is `distance` rows from `row`, or the next one that way, or the last there is.
    func stop(from row: Int, by distance: Int) -> Int? {
        guard !rows.isEmpty else { return nil }
        let target = (row + distance).clamped(from: 0, to: rows.count - 1)
        let before = rows[...target].lastIndex(where: \.isStop)
        let after = rows[target...].firstIndex(where: \.isStop)
        return distance < 0 ? before ?? after : after ?? before
    }

    /// Where the cursor belongs: on the selection's own row; else on the nearest row from the same file, since a save
    /// has broken, mended or renamed the story; else on whatever has taken its place.
    func row(of selection: TreeSelection?, near lastCursor: Int?) -> Int? {
        let last = lastCursor ?? 0
        guard let selection else { return stop(from: last, by: 0) }
        if let lastCursor, rows.indices.contains(lastCursor), node(atRow: lastCursor).id == selection.id {
            return stop(from: lastCursor, by: 0)
        }
        let row = row(withID: selection.id) ?? selection.file.flatMap { nearestRow(to: last, inFile: $0) }
        return stop(from: row ?? last, by: 0)
    }

    private func nearestRow(to target: Int, inFile file: String) -> Int? {
        let nodes = catalog.tree.nodes
        let candidates = rows.indices.filter { nodes[rows[$0].node].location?.file == file }
        return candidates.min { abs($0 - target) < abs($1 - target) }
    }

    private static func rows(for inputs: ListingInputs) -> [ListingRow] {
        var rows: [ListingRow] = []
        var deepestShown = Int.max
        for (index, node) in inputs.catalog.tree.nodes.enumerated() where node.depth <= deepestShown {
            guard inputs.shows(node) else { continue }
            let isFolded = node.groupPath.map(inputs.folded.contains) ?? false
            deepestShown = isFolded ? node.depth : .max
            rows.append(ListingRow(node: index, isFolded: isFolded, isStop: isFolded || !node.isGroup))
        }
        return rows
    }
}

/// The leaves that a query finds, each under its groups.
private struct FilteredRows {
    private(set) var rows: [ListingRow] = []
    private(set) var bestMatch: Int?
    private(set) var matchCount = 0

    init(for inputs: ListingInputs, matching query: FuzzyQuery) {
        let tree = inputs.catalog.tree
        var found: [(node: Int, gaps: Int)] = []
        for index in tree.nodes.indices where !tree.nodes[index].isGroup && inputs.shows(tree.nodes[index]) {
            if let gaps = query.gaps(in: tree.nodes[index].searchKey) { found.append((index, gaps)) }
        }
        // Scattered letters are found in almost any long id, so they count only where no id has the words whole.
        let fewestGaps = found.lazy.map(\.gaps).min()
        var isListed = [Bool](repeating: false, count: tree.nodes.count)
        for (index, gaps) in found where fewestGaps != 0 || gaps == 0 {
            if let parent = tree.nodes[index].parent, !isListed[parent] {
                for group in tree.lineage(of: parent).reversed() where !isListed[group] {
                    isListed[group] = true
                    rows.append(ListingRow(node: group, isStop: false, match: index))
                }
            }
            if bestMatch == nil, gaps == fewestGaps { bestMatch = rows.count }
            rows.append(ListingRow(node: index, isStop: true, match: index))
            matchCount += 1
        }
    }
}
