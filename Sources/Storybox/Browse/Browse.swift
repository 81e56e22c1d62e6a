import StoryboxCatalog
import StoryboxDesign

struct BrowseOptions {
    var storyID: String?
    var traits: TraitOverrides
    var args: [String: String]
    var terminalBidi: Bool
    var ascii: Bool
}

@MainActor
func browse(_ catalog: Catalog, options: BrowseOptions) -> Int32 { 1 }
