import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxScene
import StoryboxStage
import StoryboxStandardFormats
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import StoryboxUI
import Testing

extension Stage {
    /// A running story whose markup is `body`. `args` holds its `<arg>` elements.
    static func markup(_ body: String, args: String = "", owner: (any Owner & Sendable)? = nil) throws -> Stage {
        var compiled = CompiledStories()
        compiled.parts.owners["O"] = owner.map { owner in Outlets.factory { owner } }
        let ownerAttribute = owner == nil ? "" : " owner='O'"
        let text = "<stories\(ownerAttribute)>\(args)<story name='A'>\(body)</story></stories>"
        let catalog = Catalog(files: MemoryFiles(["Stories/T.xml": text]), path: .root, compiled: compiled)
        return Stage(try #require(catalog.stories.first), in: catalog)
    }

    /// A running story whose function is `make`.
    static func swift(_ make: @escaping @MainActor @Sendable () -> any View) -> Stage {
        let source = CompiledStorySource(text: "", make: make)
        let story = Story(component: "", name: "A", location: .init(file: "T.swift"), source: source)
        return Stage(story, in: Catalog([:]))
    }
}
