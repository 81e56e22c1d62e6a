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

    init(_ catalog: Catalog) {
        let groups = GroupedEntries(catalog)
        var pending: [(entry: TreeEntry, parent: Int?)] = groups.entries(in: "").reversed().map { ($0, nil) }
        while let (entry, parent) = pending.popLast() {
            let index = nodes.count
            nodes.append(node(for: entry, under: parent))
            if let path = nodes[index].groupPath {
                pending += groups.entries(in: path).reversed().map { ($0, index) }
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
        return StoryTreeNode(
            id: entry.id, kind: entry.kind, title: entry.title, depth: depth, parent: parent,
            searchKey: keyPrefix + FuzzyQuery.searchKey(for: entry.title))
    }

    private mutating func countLeaf(at index: Int) {
        let isInferred = nodes[index].isInferredStory
        if isInferred { inferredCount += 1 }
        var next: Int? = index
        while let current = next {
            nodes[current].leafCount += 1
            if isInferred { nodes[current].inferredCount += 1 }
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
    let depth: Int
    let parent: Int?
    /// The titles from the top down to this one, as the filter searches them.
    let searchKey: [UInt32]
    /// How many stories and broken files are in or at this node.
    var leafCount: Int = 0
    /// How many of those are inferred stories.
    var inferredCount: Int = 0

    var isInferredStory: Bool {
        if case .story(let story) = kind { story.origin == .inferred } else { false }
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

/// A node that has no place in the list yet.
private struct TreeEntry {
    let id: StoryTree.RowID
    let kind: StoryTreeNode.Kind
    let title: String
}

/// The entries of each group, by the group's path. The top level has the empty path.
private struct GroupedEntries {
    private var groups: [String: [TreeEntry]] = ["": []]

    init(_ catalog: Catalog) {
        for story in catalog.stories {
            add(TreeEntry(id: .story(id: story.id), kind: .story(story), title: story.name), to: story.component)
        }
        // What is broken comes first in its group, where it is seen.
        for file in catalog.brokenFiles.reversed() {
            let levels = file.name.split(separator: "/")
            let entry = TreeEntry(id: .broken(file), kind: .broken(file), title: String(levels.last ?? ""))
            add(entry, to: levels.dropLast().joined(separator: "/"), atStart: true)
        }
    }

    func entries(in path: String) -> [TreeEntry] { groups[path] ?? [] }

    private mutating func add(_ leaf: TreeEntry, to component: String, atStart: Bool = false) {
        let path = groups[component] == nil ? makeGroups(along: component) : component
        let position = atStart ? 0 : entries(in: path).count
        groups[path, default: []].insert(leaf, at: position)
    }

    /// Adds the groups that are missing on the way to a component, and returns the path of the innermost.
    private mutating func makeGroups(along component: String) -> String {
        var parent = ""
        for bytes in component.utf8.split(separator: UInt8(ascii: "/"), maxSplits: Limits.nesting) {
            let title = Substring(bytes)
            let path = parent.isEmpty ? String(title) : "\(parent)/\(title)"
            if groups[path] == nil {
                groups[path] = []
                groups[parent, default: []].append(
                    TreeEntry(id: .group(path: path), kind: .group, title: String(title)))
            }
            parent = path
        }
        return parent
    }
}
