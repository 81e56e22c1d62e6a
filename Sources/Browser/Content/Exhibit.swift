import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene

/// The one story that has been built, with what is costly to derive from it.
struct Exhibit {
    let story: Story
    let overrides: TraitOverrides
    let rendering: Rendering
    let views: [(node: SceneNode, depth: Int)]
    let traitNotes: [TraitNote]
    private(set) var preview: Preview?
    private var previewOptions: Preview.Options?

    @MainActor
    init(_ story: Story, in catalog: Catalog, overrides: TraitOverrides, args: [String: String]) {
        self.story = story
        self.overrides = overrides
        rendering = catalog.render(story, traits: overrides, args: args)
        views = rendering.scene?.root.outline ?? []
        traitNotes = rendering.scene?.traitNotes ?? []
    }

    var isScreen: Bool { rendering.scene?.isScreen ?? false }

    /// The cells that a device's frame adds on each side.
    var bezel: Int { isScreen ? 1 : 0 }

    mutating func drawPreview(options: Preview.Options) {
        guard options != previewOptions else { return }
        previewOptions = options
        preview = rendering.scene.map { Preview($0, options: options) }
    }

    /// The position in `views` of the view at `path`; the root's if there is none.
    func index(ofView path: String?) -> Int { views.firstIndex { $0.node.path == path } ?? 0 }
}
