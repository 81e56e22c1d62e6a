import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxDrawing
import StoryboxProject
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// One scene of a story as the panes show it, with its views in a list and its picture in cells.
@MainActor
final class Exhibit: ComparedByIdentity {
    let story: Story
    let rendering: Rendering
    /// Nil if the story cannot be built.
    let scene: Scene?
    /// The controls that can be used, in reading order.
    let controls: [StageControl]
    /// Every view of the scene, parents first.
    let views: [(node: SceneNode, depth: Int)]
    let traitNotes: [TraitNote]
    /// The scene in cells.
    let preview: Memo<Preview.Options, Preview?>
    let sizeRange: Memo<Preview.Options, Preview.SizeRange?>
    private(set) lazy var pixels: ScenePixels? = scene.map(ScenePixels.init)
    private(set) lazy var drawnPixels: Memo<PixelRequest, Result<DrawnPixels, GraphicsProblem>?> = Memo {
        [pixels] request in
        pixels.map { pixels in Result { () throws(GraphicsProblem) in try DrawnPixels(pixels, for: request) } }
    }
    private(set) lazy var missingFonts: [GraphicsProblem] = pixels?.missingFonts ?? []
    private(set) lazy var undrawnImages: [UndrawnImage] = scene?.undrawnImages ?? []

    /// - Parameter substitute: A scene to show in place of the rendering's: a frame of an animation, or a past scene.
    init(_ story: Story, _ rendering: Rendering, showing substitute: Scene? = nil, controls: [StageControl] = []) {
        let scene = substitute ?? rendering.scene
        self.story = story
        self.rendering = rendering
        self.scene = scene
        self.controls = controls
        views = scene?.root.outline ?? []
        traitNotes = substitute == nil ? scene?.traitNotes ?? [] : []
        preview = Memo { options in scene.map { Preview($0, options: options) } }
        sizeRange = Memo { options in scene.map { Preview.SizeRange(of: $0, options: options) } }
    }

    /// A scene that a presenter has sent.
    /// - Parameter traits: They apply only if there is no scene, which has its own.
    convenience init(
        _ story: Story, received flat: FlatScene?, in catalog: Catalog, traits: Traits, args: [StoryArg] = []
    ) {
        let project = catalog.project
        var scene = flat?.whole.reattaching(typefaces: project) { project.imageFile(at: project.root.appending($0)) }
        // The presenter, who built the scene, may read all of the source.
        let context = catalog.context(for: story, traits: TraitOverrides(), state: StoryState(args: [:]))
        if context.hidesAppSource { scene?.root.removeQuotesOfCode() }
        var unknowns: [UnknownUse] = []
        scene?.root.visitViews { node, _ in unknowns += node.unknowns }
        let rendering = Rendering(
            traits: scene?.traits ?? traits, scene: scene, diagnostics: [], args: args, unknowns: unknowns.inSourceOrder
        )
        self.init(story, rendering)
    }

    var traits: Traits { scene?.traits ?? rendering.traits }
    var isScreen: Bool { scene?.isScreen ?? false }

    /// The story's size in points, such as "393 × 852 pt".
    var dimensions: String? {
        guard let size = scene?.root.frame.size else { return nil }
        return "\(size.width.compact) × \(size.height.compact) pt"
    }

    /// The position in `views` of the view at `path`, or of the root if there is no such view.
    func index(ofView path: String?) -> Int {
        guard let path else { return 0 }
        return views.indices.first { views[$0].node.path == path } ?? 0
    }

    /// The view at `path`, or the root if there is no such view. Nil if there is no scene.
    func viewOrRoot(at path: String?) -> SceneNode? { views.isEmpty ? nil : views[index(ofView: path)].node }
}

extension SceneNode {
    fileprivate mutating func removeQuotesOfCode() {
        unknowns = unknowns.map(\.withoutQuotes)
        for index in children.indices { children[index].removeQuotesOfCode() }
    }
}
