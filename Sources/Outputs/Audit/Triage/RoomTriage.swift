import StoryboxCatalog
import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// For a story whose size is its author's choice, and not the app's: a cell or a free-form view in a document, or a
/// preview with a fixed size. It lays the story out again without that size, to see which flaws remain.
@MainActor
struct RoomTriage {
    /// How many times its saved height stands for all the height that a view could want.
    private static let growth = 8.0

    private let story: Story
    private let catalog: Catalog

    /// Fails if the story has no such size.
    init?(_ story: Story, in catalog: Catalog, original: Inspection) {
        self.story = story
        self.catalog = catalog
        guard story.isDrawnOnCanvas || Self.setsOwnSize(story, in: catalog, original: original) else { return nil }
    }

    private static func setsOwnSize(_ story: Story, in catalog: Catalog, original: Inspection) -> Bool {
        guard story.origin == .preview, original.draft.view?.name == "Frame" else { return false }
        return story.source.text(in: catalog.project).contains(/\.(?:fixed|fixedLayout|frame)\(/)
    }

    /// Makes a note of each lack of room that only the story's size causes.
    func sift(_ sightings: [Sighting]) -> [Sighting] {
        let traits = sightings.filter(\.isErrorAboutRoom).map(\.overrides).withoutRepeats()
        guard !traits.isEmpty else { return sightings }
        let remaining = catalog.playedDrafts(of: story, in: traits).drafts.map(placesOfFlawsWithMoreRoom)
        let remainingByTraits = Dictionary(zip(traits, remaining)) { first, _ in first }.compactMapValues { $0 }
        let reason = story.isDrawnOnCanvas ? "only if the app keeps its saved height" : "only at its preview's size"
        return sightings.map { sighting in
            guard sighting.isErrorAboutRoom, let places = remainingByTraits[sighting.overrides],
                !places.contains(sighting.flaw.location)
            else { return sighting }
            var note = sighting
            note.flaw = sighting.flaw.doubted(because: reason)
            return note
        }
    }

    /// Nil if the views cannot take more room.
    private func placesOfFlawsWithMoreRoom(in draft: Draft) -> Set<SourceLocation?>? {
        guard let view = draft.view else { return nil }
        let freed = story.isDrawnOnCanvas ? Self.grown(view) : view.children.first
        guard let freed else { return nil }
        let scene = Scene(
            freed, traits: draft.traits, extent: story.isDrawnOnCanvas ? nil : .screen, typefaces: catalog.project)
        let inspection = Inspection(draft, laidOutAs: scene)
        // A view whose constraints fix its height grows only by breaking one.
        guard inspection.conflicts.isEmpty else { return nil }
        return Set(inspection.flawsAboutRoom.map(\.location))
    }

    /// With plenty of height for each view that has only a saved one. Nil if there is no such view.
    private static func grown(_ view: ViewNode) -> ViewNode? {
        var view = view
        if let height = view.limits.height.minimum, view.roles.contains(.hasGeneratedID) {
            view.limits.height.fixed = height * growth
            return view
        }
        let children = view.children.map(grown)
        guard children.contains(where: { $0 != nil }) else { return nil }
        view.children = zip(children, view.children).map { $0 ?? $1 }
        return view
    }
}

extension Sighting {
    var isErrorAboutRoom: Bool { flaw.identity.rule.isAboutRoom && flaw.identity.severity == .error }
}
