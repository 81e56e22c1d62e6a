import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// All that a pane may know of the rest of the browser. It is made afresh for each use, and never kept.
@MainActor
struct PaneContext {
    let state: BrowserState
    let layout: ScreenLayout
    /// Whether the terminal orders and joins right-to-left text itself.
    let terminalBidi: Bool
    let catalog: LoadedCatalog

    /// The story or broken file that the sidebar has selected.
    let selection: CatalogLeaf?
    let filter: String
    /// The traits that the user has chosen.
    let overrides: TraitOverrides
    let showsVariants: Bool

    /// The running story, on which a pane may perform gestures and set args. Nil for a guest who is following.
    let stage: Stage?
    /// The present scene. It shows a change to the stage only after `BrowserAction.refreshStory` or the end of the event.
    let exhibit: Exhibit?
    /// What the preview shows in place of the exhibit: a frame of an animation, or a scene from the log.
    let substitute: Exhibit?
    /// The entry of the log whose scene is shown.
    let recalledIndex: Int?

    var inputMode: InputMode = .stories
    /// The view that the panel, or the presenter, is pointing at.
    var highlightedPath: String?
    /// Whether the filter may yet find more, because some stories have not been read.
    var isIndexing: Bool = false

    /// How far the comparison with a revision has come. Nil unless one is under way.
    var reviewProgress: IndexProgress?
    /// The running story's args and what has been done in it, both without secure text.
    var publicArgs: [String: String] = [:]
    var steps: [ReplayStep] = []
    /// The view that the user is pointing at, or is writing a comment on.
    var pickedPath: String?
    /// The control that has the focus inside the story.
    var focusedPath: String?
    var showsCommentsTab: Bool = false
}

extension PaneContext {
    var focus: FocusArea { state.focus }
    var isFullScreen: Bool { state.isFullScreen }
    var sharing: Sharing { state.sharing }

    /// The traits in which the story is shown.
    var traits: Traits { exhibit?.rendering.traits ?? overrides.applied() }
    var args: [StoryArg] { exhibit?.rendering.args ?? [] }
    var log: [LogEntry] { stage?.log ?? [] }
    var recalledEntry: LogEntry? { stage?.logEntry(at: recalledIndex) }
    var highlightedView: SceneNode? { highlightedPath.flatMap { exhibit?.viewOrRoot(at: $0) } }

    var diagnostics: [Diagnostic] {
        if case .broken(let file) = selection?.node.kind { return [file.diagnostic] }
        guard let exhibit else { return [] }
        // Without colour no image is drawn, so no library is missed.
        let images = exhibit.undrawnImages.filter { state.display.isInColor || $0.problem.blamesFile }
        return exhibit.rendering.diagnostics + images.map(\.warning)
    }

    var unknowns: [UnknownUse] { exhibit?.rendering.unknowns ?? [] }

    /// Guests see neither internal stories nor broken files.
    var isWithheldFromGuests: Bool {
        guard let story = exhibit?.story else { return true }
        return story.isInternal || review?.earlierStory(story.id)?.isInternal == true
    }

    /// Nil unless the tree is narrowed to what has changed.
    var review: ChangeReview? { catalog.review }

    /// Whether tiles would show the story before and after, and not its variants.
    var isComparing: Bool { review != nil || sharing.following?.slide?.isComparison == true }
}
