import StoryboxStory

/// The stories and broken files that a filter finds, as indices into the tree's nodes.
struct StorySearch {
    /// Those whose names and folders have every word, in the order of the tree.
    private(set) var byName: [Int] = []
    /// The rest, the closest first.
    private(set) var others: [(node: Int, reason: MatchReason)] = []
    /// Those that match best.
    private(set) var closest: [Int] = []
    /// Whether nothing has the words in one piece, so that `byName` has only their letters in order.
    private(set) var isScattered: Bool = false

    init(for query: FuzzyQuery, in inputs: ListingInputs) {
        let nodes = inputs.catalog.tree.nodes
        let leaves = nodes.indices.filter { !nodes[$0].isGroup && inputs.shows(nodes[$0]) }
        for leaf in leaves { add(leaf, ifItHas: query, in: inputs) }
        others.sort { ($0.reason.rank, $0.node) < ($1.reason.rank, $1.node) }

        if !byName.isEmpty {
            let byTitle = byName.filter { leaf in query.words.allSatisfy { $0.occurs(in: nodes[leaf].title) } }
            closest = byTitle.isEmpty ? byName : byTitle
        } else if let best = others.first {
            closest = others.prefix { $0.reason.rank == best.reason.rank }.map(\.node)
        } else {
            // Scattered letters are found in almost any long path, so they are the last resort.
            findScattered(query, among: leaves, of: nodes)
        }
        if let kept = inputs.kept, let leaf = leaves.first(where: { nodes[$0].id == kept }) { keep(leaf) }
    }

    var count: Int { byName.count + others.count }

    private mutating func add(_ leaf: Int, ifItHas query: FuzzyQuery, in inputs: ListingInputs) {
        let node = inputs.catalog.tree.nodes[leaf]
        let missing = query.words.filter { $0.range(in: node.searchKey) == nil }
        guard !missing.isEmpty else { return byName.append(leaf) }
        guard let story = node.story else { return }
        let searched = SearchedStory(
            id: story.id, tags: story.tags, origin: story.origin, idKey: inputs.catalog.idKeys[leaf],
            entry: inputs.index?.entries[story.id])
        if let reason = MatchReason(for: query, missing: missing, in: searched) { others.append((leaf, reason)) }
    }

    private mutating func findScattered(_ query: FuzzyQuery, among leaves: [Int], of nodes: [StoryTreeNode]) {
        let found = leaves.compactMap { leaf in query.gaps(in: nodes[leaf].searchKey).map { (leaf: leaf, gaps: $0) } }
        let fewestGaps = found.map(\.gaps).min()
        isScattered = true
        byName = found.map(\.leaf)
        closest = found.filter { $0.gaps == fewestGaps }.map(\.leaf)
    }

    private mutating func keep(_ leaf: Int) {
        guard !byName.contains(leaf), !others.contains(where: { $0.node == leaf }) else { return }
        byName.insert(leaf, at: byName.firstIndex { $0 > leaf } ?? byName.count)
    }
}
