import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// For a preview that may be only a piece of a screen. A preview gets the height of the device, but the app may put
/// such a piece in a scroll view, where it has all the height that it needs.
@MainActor
struct HeightTriage {
    /// How many screens of height stand for a scroll view.
    private static let screens = 8.0

    private let story: Story
    private let catalog: Catalog

    /// Fails unless the story is a preview with no title, which a whole screen would have.
    init?(_ story: Story, in catalog: Catalog, original: Inspection) {
        guard story.origin.isFoundInApp, original.scene.traits.orientation == .portrait,
            !original.hasTitle
        else { return nil }
        self.story = story
        self.catalog = catalog
    }

    /// Makes a note of each lack of room that more height would mend.
    func sift(_ sightings: [Sighting]) -> [Sighting] {
        let traits = sightings.compactMap(tallerTraits).withoutRepeats()
        guard !traits.isEmpty else { return sightings }
        let flawedViews = catalog.playedDrafts(of: story, in: traits).drafts.mapInParallel { draft in
            Inspection(draft).map { Set($0.flawsAboutRoom.map(\.identity.subject)) }
        }
        let flawedByTraits = Dictionary(zip(traits, flawedViews)) { first, _ in first }.compactMapValues { $0 }
        return sightings.map { sighting in
            guard let flawed = tallerTraits(for: sighting).flatMap({ flawedByTraits[$0] }),
                !flawed.contains(sighting.flaw.identity.subject)
            else { return sighting }
            var note = sighting
            note.flaw = sighting.flaw.doubted
            note.flaw.message += ", unless the app lets it scroll"
            return note
        }
    }

    /// Nil unless it is an error about room, in traits other than those that the preview's author saw.
    private func tallerTraits(for sighting: Sighting) -> TraitOverrides? {
        guard sighting.isErrorAboutRoom, sighting.overrides != TraitOverrides() else { return nil }
        let device = sighting.traits.device
        let size = Size(width: device.size.width, height: device.size.height * Self.screens)
        var taller = sighting.overrides
        taller.device = Device(size: size, scale: device.scale, portrait: sighting.traits.safeArea)
        return taller
    }
}

extension Inspection {
    /// The height of a navigation bar with a large title.
    private static let tallestBar = 96.0

    /// A heading further down only names a part of the content.
    fileprivate var hasTitle: Bool {
        views.contains {
            $0.node.accessibility.isHeader && $0.node.frame.y < scene.traits.safeArea.top + Self.tallestBar
        }
    }
}
