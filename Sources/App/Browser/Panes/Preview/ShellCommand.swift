import StoryboxCatalog
import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// The command line that opens a story with given traits and args.
struct ShellCommand {
    let text: String

    init(opening story: Story, in catalog: Catalog, traits: TraitOverrides, args: [String: String]) {
        let place = catalog.isBuiltIn ? [] : ["\(catalog.path)"]
        let options = SavedState(storyID: story.id, traits: traits, args: args).options
        text = (["storybox", "browse"] + place + ["--story", story.id] + options).map(\.shellQuoted).joined(
            separator: " ")
    }
}
