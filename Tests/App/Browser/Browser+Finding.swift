import StoryboxCanvas
import StoryboxCatalog
import StoryboxStandardFormats
import StoryboxSupport

@testable import StoryboxBrowser

extension Sample {
    /// A xib with a view for each class. Nil is a plain `UIView`.
    static func xib(_ classes: String?...) -> String {
        let views = classes.enumerated().map { index, name in
            let attribute = name.map { "customClass='\($0)'" } ?? ""
            return "<view id='abc-de-f0\(index)' \(attribute)><rect key='frame' width='200' height='50'/></view>"
        }
        return "<document targetRuntime='iOS.CocoaTouch'><objects>\(views.joined())</objects></document>"
    }

    /// A type of SwiftUI view.
    static func view(_ name: String, _ body: String = #"Text("Hi")"#) -> String {
        "struct \(name): View { var body: some View { \(body) } }\n"
    }
}

extension Browser {
    /// - Parameter files: By their paths from the project's root.
    init(app files: [String: String], storyID: String? = nil, columns: Int = 80) {
        let catalog = Catalog(files: MemoryFiles(files), path: .root)
        self.init(catalog: catalog, size: CellSize(width: columns, height: 24), storyID: storyID)
    }

    var shownID: String? { exhibit?.story.id }

    /// Takes the contents of the stories with these ids, or of all, as if the indexing process had sent them.
    mutating func readStories(_ ids: String...) {
        let stories = catalog.stories.filter { ids.isEmpty || ids.contains($0.id) }
        let contents = Dictionary(uniqueKeysWithValues: stories.map { ($0.id, StoryContents(of: $0, in: catalog)) })
        let progress = IndexProgress(done: stories.count, total: catalog.stories.count)
        receive(IndexUpdate(contents: contents, progress: progress))
    }
}
