import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

/// A catalog's components, stories and broken files as a flat list, parents first.
struct StoryTree {
    /// Names a node in a way that survives a reload.
    enum RowID: Hashable {
        case group(path: String)
        case story(id: String)
        indirect case broken(BrokenFile)
    }

    private(set) var nodes: [StoryTreeNode] = []
    private(set) var inferredCount: Int = 0

    init(of stories: [Story], brokenFiles: [BrokenFile]) {
        let groups = TreeGroups(of: stories, brokenFiles: brokenFiles)
        var pending: [(entry: TreeEntry, parent: Int?)] = groups.rows(in: "").reversed().map { ($0, nil) }
        while let (entry, parent) = pending.popLast() {
            let index = nodes.count
            nodes.append(node(for: entry, under: parent))
            if let path = nodes[index].groupPath {
                pending += groups.rows(in: path).reversed().map { ($0, index) }
            } else {
                countLeaf(at: index)
            }
        }
    }

    /// The index of a node, and then of each group above it.
    func lineage(of index: Int) -> [Int] { Array(sequence(first: index) { nodes[$0].parent }) }

    /// The index of the story or broken file that stands for a node: itself, or the first within it.
    func firstLeaf(from index: Int, where isShown: (StoryTreeNode) -> Bool) -> Int? {
        nodes.indices[index...].first { !nodes[$0].isGroup && isShown(nodes[$0]) }
    }

    private func node(for entry: TreeEntry, under parent: Int?) -> StoryTreeNode {
        let keyPrefix = parent.map { nodes[$0].searchKey + FuzzyQuery.searchKey(for: "/") } ?? []
        let depth = parent.map { nodes[$0].depth + 1 } ?? 0
        let label = (entry.outerTitles + [entry.title]).joined(separator: "/")
        return StoryTreeNode(
            id: entry.id, kind: entry.kind, title: entry.title, outerTitles: entry.outerTitles,
            standsAlone: entry.standsAlone, depth: depth, parent: parent,
            searchKey: keyPrefix + FuzzyQuery.searchKey(for: label))
    }

    private mutating func countLeaf(at index: Int) {
        let isInferred = nodes[index].isInferredStory
        let isBroken = nodes[index].story == nil
        if isInferred { inferredCount += 1 }
        var next: Int? = index
        while let current = next {
            nodes[current].leafCount += 1
            if isInferred { nodes[current].inferredCount += 1 }
            if isBroken { nodes[current].holdsBrokenFile = true }
            next = nodes[current].parent
        }
    }
}

/// A group, a story or a broken file in a `StoryTree`.
struct StoryTreeNode {
    indirect enum Kind {
        case group
        case story(Story)
        case broken(BrokenFile)
    }

    let id: StoryTree.RowID
    let kind: Kind
    let title: String
    /// The folders that hold nothing else, and so share its row. Outermost first.
    let outerTitles: [String]
    /// Whether the title says what this is without the level above it, as `LoginView` does and `Empty` does not.
    let standsAlone: Bool
    let depth: Int
    let parent: Int?
    /// The titles from the top down to this one, as the filter searches them.
    let searchKey: [UInt32]
    /// How many stories and broken files are in or at this node.
    var leafCount: Int = 0
    /// How many of those are inferred stories.
    var inferredCount: Int = 0
    var holdsBrokenFile: Bool = false

    /// All the titles in its row.
    var levels: [String] { outerTitles + [title] }

    var story: Story? {
        if case .story(let story) = kind { story } else { nil }
    }

    var isInferredStory: Bool {
        if case .story(let story) = kind { story.origin == .inferred } else { false }
    }

    /// Where it belongs in the catalog, with slashes between levels.
    var path: String {
        switch id {
        case .group(let path): path
        case .story(let id): id
        case .broken(let file): file.name
        }
    }

    func shownCount(hidingInferred: Bool) -> Int { leafCount - (hidingInferred ? inferredCount : 0) }

    var isGroup: Bool {
        if case .group = kind { true } else { false }
    }

    var groupPath: String? {
        if case .group(let path) = id { path } else { nil }
    }

    var location: SourceLocation? {
        switch kind {
        case .group: nil
        case .story(let story): story.location
        case .broken(let file): file.diagnostic.location
        }
    }
}
