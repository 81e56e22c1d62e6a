import StoryboxSupport

/// All that a `Listing` depends on.
struct ListingInputs: Equatable {
    let catalog: LoadedCatalog
    let folds: Folds
    let filter: String
    let hidesInferred: Bool
    /// Nil while there is no filter, so that the index can grow without the tree being listed again.
    let index: StoryIndex?
    /// A story that is listed whether or not the filter finds it.
    let kept: StoryTree.RowID?

    func shows(_ node: StoryTreeNode) -> Bool { node.shownCount(hidingInferred: hidesInferred) > 0 }
}

/// The node that the user chose. It outlives its row, so that a story is selected again when its broken file is mended.
struct TreeSelection: Equatable {
    var id: StoryTree.RowID
    var file: String?
}

extension TreeSelection {
    init(of node: StoryTreeNode) {
        self.init(id: node.id, file: node.location?.file)
    }
}

/// One row of the sidebar.
struct ListingRow {
    enum Role {
        /// The node, in its place in the tree.
        case inTree
        /// The line above the stories that were found by something other than their names.
        case heading
        /// One of those stories.
        case otherMatch
        /// Why the story above was found.
        case reason(MatchReason)
    }

    /// An index into the tree's nodes.
    let node: Int
    var role: Role = .inTree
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
    /// Nil if the filter has no words.
    let search: StorySearch?

    init(_ inputs: ListingInputs) {
        catalog = inputs.catalog
        query = FuzzyQuery(inputs.filter)
        hidesInferred = inputs.hidesInferred
        search = query.map { StorySearch(for: $0, in: inputs) }
        rows = search.map { Self.rows(for: $0, in: inputs.catalog.tree) } ?? Self.rows(for: inputs)
    }

    /// The row that matches the filter most closely. Of equals it is the selected one, and otherwise the first.
    func bestMatch(preferring selected: StoryTree.RowID?) -> Int? {
        let closest = search?.closest ?? []
        let best = closest.first { catalog.tree.nodes[$0].id == selected } ?? closest.first
        return rows.firstIndex { $0.node == best && $0.isStop }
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
        if rows.indices.contains(last), rows[last].isStop, node(atRow: last).id == selection.id { return last }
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
            let isFolded = inputs.catalog.review == nil && node.groupPath.map(inputs.folds.isFolded) == true
            deepestShown = isFolded ? node.depth : .max
            rows.append(ListingRow(node: index, isFolded: isFolded, isStop: isFolded || !node.isGroup))
        }
        return rows
    }

    /// The matches by name, each under its groups, and then the others, each over its reason.
    private static func rows(for search: StorySearch, in tree: StoryTree) -> [ListingRow] {
        var rows: [ListingRow] = []
        var isListed = [Bool](repeating: false, count: tree.nodes.count)
        for index in search.byName {
            if let parent = tree.nodes[index].parent, !isListed[parent] {
                for group in tree.lineage(of: parent).reversed() where !isListed[group] {
                    isListed[group] = true
                    rows.append(ListingRow(node: group, isStop: false, match: index))
                }
            }
            rows.append(ListingRow(node: index, isStop: true, match: index))
        }
        if let first = search.others.first, !rows.isEmpty {
            rows.append(ListingRow(node: first.node, role: .heading, isStop: false))
        }
        for (node, reason) in search.others {
            rows.append(ListingRow(node: node, role: .otherMatch, isStop: true, match: node))
            rows.append(ListingRow(node: node, role: .reason(reason), isStop: false))
        }
        return rows
    }
}
