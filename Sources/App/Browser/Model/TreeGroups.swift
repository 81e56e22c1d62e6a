import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

/// A node that has no place in a `StoryTree` yet.
struct TreeEntry {
    let id: StoryTree.RowID
    let kind: StoryTreeNode.Kind
    var title: String
    var outerTitles: [String] = []
    var standsAlone: Bool = true
}

/// What each folder and component of a catalog holds, and the rows that show that.
struct TreeGroups {
    /// By the group's path. The top level has the empty path.
    private var groups: [String: [TreeEntry]] = ["": []]
    private let naming: StoryNaming

    init(of stories: [Story], brokenFiles: [BrokenFile]) {
        naming = StoryNaming(among: stories)
        for story in stories {
            add(TreeEntry(id: .story(id: story.id), kind: .story(story), title: story.name), to: story.component)
        }
        // What is broken comes first in its group, where it is seen.
        for file in brokenFiles.reversed() {
            let levels = file.name.split(separator: "/")
            let entry = TreeEntry(id: .broken(file), kind: .broken(file), title: String(levels.last ?? ""))
            add(entry, to: levels.dropLast().joined(separator: "/"), atStart: true)
        }
    }

    /// The rows directly within a group.
    func rows(in path: String) -> [TreeEntry] { numberingTwins(entries(in: path).map(row)) }

    private func entries(in path: String) -> [TreeEntry] { groups[path] ?? [] }

    /// A group that holds only one group or story shares a row with it.
    private func row(for entry: TreeEntry) -> TreeEntry {
        var row = entry
        var outerTitles: [String] = []
        while let child = onlyChild(of: row) {
            outerTitles.append(row.title)
            row = child
        }
        if case .story(let story) = row.kind {
            let name = naming.name(of: story, isAlone: !outerTitles.isEmpty)
            row.title = name.text
            row.standsAlone = name.standsAlone
            // A type's name takes the place of its file's, and no level is worth saying twice.
            if name.standsAlone { _ = outerTitles.popLast() }
            while outerTitles.last == row.title {
                outerTitles.removeLast()
                row.standsAlone = true
            }
        }
        row.outerTitles = outerTitles
        return row
    }

    private func onlyChild(of entry: TreeEntry) -> TreeEntry? {
        guard case .group(let path) = entry.id, let children = groups[path], children.count == 1 else { return nil }
        // The row of a broken file has only the file's name.
        if case .broken = children[0].kind { return nil }
        return children[0]
    }

    /// Numbers the stories that naming has made alike. One that has kept its own name is never numbered.
    private func numberingTwins(_ rows: [TreeEntry]) -> [TreeEntry] {
        var renamed: [Int] = []
        var taken: Set<[String]> = []
        for (index, row) in rows.enumerated() {
            guard case .story(let story) = row.kind else { continue }
            if row.title == story.name { taken.insert(row.outerTitles + [row.title]) } else { renamed.append(index) }
        }
        var rows = rows
        var lastNumbers: [String: Int] = [:]
        for index in renamed {
            let title = rows[index].title
            while !taken.insert(rows[index].outerTitles + [rows[index].title]).inserted {
                let number = lastNumbers[title, default: 1] + 1
                lastNumbers[title] = number
                rows[index].title = "\(title) \(number)"
            }
        }
        return rows
    }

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
