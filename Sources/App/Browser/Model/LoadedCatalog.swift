import StoryboxCatalog
import StoryboxStory

/// One reading of the catalog, with its tree. A reload makes a new one, which renews all that was derived from this.
final class LoadedCatalog: ComparedByIdentity {
    let catalog: Catalog
    let tree: StoryTree
    /// For each node, the search key of its story's id. It is empty unless the tree shows that story otherwise.
    private(set) lazy var idKeys: [[UInt32]] = tree.nodes.map { node in
        guard case .story(let id) = node.id else { return [] }
        let isShownByID =
            node.searchKey.count == id.utf8.count && id.utf8.reversed().starts(with: node.title.utf8.reversed())
        return isShownByID ? [] : FuzzyQuery.searchKey(for: id)
    }

    init(_ catalog: Catalog) {
        self.catalog = catalog
        tree = StoryTree(catalog)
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
