import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

/// What the site holds, and the address of each thing.
struct SiteMap: Sendable {
    let title: String
    let components: [SiteComponent]

    init(of catalog: Catalog) {
        title = catalog.root.name.isEmpty ? "Storybox" : catalog.root.name
        let published = catalog.stories.filter { !$0.isInternal }
        var fileNames = Slugs(reserving: ["index"])
        components = published.grouped(by: \.component).map { path, stories in
            var anchors = Slugs()
            return SiteComponent(
                path: path,
                file: fileNames.next(for: path) + ".html",
                entries: stories.map { SiteStory(story: $0, anchor: anchors.next(for: $0.name)) })
        }
    }

    var groups: [(key: String, members: [SiteComponent])] { components.grouped(by: \.group) }

    /// Such as "94 stories in 31 components".
    var summary: String {
        let storyCount = components.map(\.entries.count).reduce(0, +)
        return "\(storyCount.counting("story", "stories")) in \(components.count.counting("component"))"
    }
}

/// A story, and the anchor that leads to it within its component's page.
struct SiteStory: Sendable {
    let story: Story
    let anchor: String
}

/// A component, which has one page for all of its stories.
struct SiteComponent: Sendable {
    /// Such as `Controls/Button`.
    let path: String
    /// The page's file name.
    let file: String
    let entries: [SiteStory]

    var name: String { path.split(separator: "/").last.map(String.init) ?? "Stories" }
    var group: String { path.split(separator: "/").dropLast().joined(separator: " / ") }

    /// Stories inherit their component's description unless they have their own. So the component's is the first
    /// that several stories share.
    var description: String? {
        let docs = entries.compactMap(\.story.doc)
        if entries.count == 1 { return docs.first }
        return docs.first { doc in docs.count { $0 == doc } > 1 }
    }
}

extension Array {
    /// The groups come in the order of their first members.
    fileprivate func grouped(by key: (Element) -> String) -> [(key: String, members: [Element])] {
        var members = Dictionary(grouping: self, by: key)
        return map(key).compactMap { name in members.removeValue(forKey: name).map { (name, $0) } }
    }
}
