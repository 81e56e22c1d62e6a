import StoryboxDesign
import StoryboxScene
import StoryboxStory

/// A story in one set of traits. Each rule is a property of this.
struct Inspection {
    let draft: Draft
    let scene: Scene
    let views: [SeenView]
    let viewsByPath: [String: SeenView]

    /// Nil if the story could not be built.
    init?(_ draft: Draft) {
        guard let scene = draft.laidOut().scene else { return nil }
        self.init(draft, laidOutAs: scene)
    }

    init(_ draft: Draft, laidOutAs scene: Scene) {
        self.draft = draft
        self.scene = scene
        views = scene.seenViews
        viewsByPath = Dictionary(views.map { ($0.node.path, $0) }) { first, _ in first }
    }

    /// What every rule finds, apart from `not-mirrored`, which compares two scenes, and `ambiguous`, which needs only one.
    var flaws: [Flaw] {
        [truncated, clipped, overlaps, conflicts, lowContrast, smallTargets, missingLabels, fixedFonts, missingStrings]
            .flatMap { $0 }
    }

    var flawsAboutRoom: [Flaw] { truncated + clipped + overlaps }

    /// All of a locale that can change a layout.
    struct Wording: Hashable {
        let texts: [String?]
        let direction: Direction
    }

    var wording: Wording { Wording(texts: views.map(\.text?.setting.text), direction: scene.traits.direction) }
}
