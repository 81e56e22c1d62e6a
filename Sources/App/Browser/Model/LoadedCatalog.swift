import StoryboxCatalog
import StoryboxDiff
import StoryboxStory

/// One reading of the catalog, with its tree. A reload makes a new one, which renews all that was derived from this.
final class LoadedCatalog: ComparedByIdentity {
    let catalog: Catalog
    let tree: StoryTree
    /// If there is one, the tree has only the stories in it.
    let review: ChangeReview?
    /// For each node, the search key of its story's id. It is empty unless the tree shows that story otherwise.
    private(set) lazy var idKeys: [[UInt32]] = tree.nodes.map { node in
        guard case .story(let id) = node.id else { return [] }
        let isShownByID =
            node.searchKey.count == id.utf8.count && id.utf8.reversed().starts(with: node.title.utf8.reversed())
        return isShownByID ? [] : FuzzyQuery.searchKey(for: id)
    }

    /// By story id, the index of its node.
    private lazy var storyNodes: [String: Int] = tree.nodes.indices.reduce(into: [:]) { found, index in
        if case .story(let id) = tree.nodes[index].id { found[id] = index }
    }

    private lazy var storyIDs: Set<String> = Set(catalog.stories.map(\.id))

    init(_ catalog: Catalog, review: ChangeReview? = nil) {
        self.catalog = catalog
        self.review = review
        tree = StoryTree(of: review?.changes.map(\.story) ?? catalog.stories, brokenFiles: catalog.brokenFiles)
    }

    func hasStory(_ id: String) -> Bool { storyIDs.contains(id) }

    /// What the tree calls a story, with the level above it if it needs that. One that has gone has only its id.
    func name(ofStory id: String) -> String {
        guard let index = storyNodes[id] else { return id }
        let leaf = CatalogLeaf(owner: self, index: index)
        return (leaf.groupTitles.suffix(leaf.node.standsAlone ? 0 : 1) + [leaf.node.title]).joined(separator: "/")
    }
}

/// A story or a broken file, in one reading of the catalog.
struct CatalogLeaf: Equatable {
    let owner: LoadedCatalog
    /// An index into the tree's nodes.
    let index: Int

    var catalog: Catalog { owner.catalog }
    var node: StoryTreeNode { owner.tree.nodes[index] }

    /// Nil for a broken file.
    var story: Story? { node.story }

    /// The titles of the levels above it, outermost first, including those that share a row.
    var groupTitles: [String] {
        owner.tree.lineage(of: index).reversed().flatMap { owner.tree.nodes[$0].levels }.dropLast()
    }
}
