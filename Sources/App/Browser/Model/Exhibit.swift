import StoryboxDesign
import StoryboxDrawing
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
    }

    /// A scene that a presenter has sent.
    /// - Parameter traits: They apply only if there is no scene, which has its own.
    convenience init(_ story: Story, received scene: Scene?, traits: Traits, args: [StoryArg] = []) {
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
