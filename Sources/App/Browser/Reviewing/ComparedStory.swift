import StoryboxCatalog
import StoryboxChanges
import StoryboxDesign
import StoryboxDiff
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// One story as it was and as it is, in the traits that the user has chosen.
@MainActor
struct ComparedStory {
    struct Inputs: Equatable {
        let leaf: CatalogLeaf
        let traits: TraitOverrides
    }

    /// More numbers than this would hide the pictures.
    private static let mostCauses = 9

    /// One of the two is missing for a story that is new or gone.
    private(set) var tiles: [VariantTile] = []
    /// What has changed, numbered as the views in the tiles are.
    private(set) var notes: [Line] = []

    /// Nil unless the tree is narrowed to what has changed, and a story is selected.
    init?(_ inputs: Inputs) {
        guard let review = inputs.leaf.owner.review, let id = inputs.leaf.story?.id,
            let change = review.change(toStory: id)
        else { return nil }
        func exhibit(in catalog: Catalog) -> Exhibit? {
            guard let story = catalog.stories.first(where: { $0.id == id }) else { return nil }
            return catalog.playedDrafts(of: story, in: [inputs.traits]).drafts.first.map {
                Exhibit(story, $0.laidOut())
            }
        }
        let before = exhibit(in: review.earlier.catalog)
        let after = exhibit(in: inputs.leaf.catalog)
        var changes: SceneChanges?
        if let old = before?.scene, let new = after?.scene {
            changes = SceneChanges(from: old.records, to: new.records)
        }

        let causes = Array((changes?.causes ?? []).prefix(Self.mostCauses))
        if let before {
            tiles.append(VariantTile(name: "before", exhibit: before, tags: Self.tags(causes, \.oldPaths)))
        }
        if let after { tiles.append(VariantTile(name: "after", exhibit: after, tags: Self.tags(causes, \.newPaths))) }
        notes = causes.enumerated().map { Line(" \($0 + 1) ", .comment) + Line(" " + $1.sentence.printable) }
        let unshown = (changes?.causes.count ?? 0) - causes.count
        if unshown > 0 { notes.append(Line("and \(unshown.counting("more change"))", .muted)) }
        guard causes.isEmpty else { return }
        // A story may differ in its own traits although its pictures do not, as when its script now fails.
        let differsHere = changes == nil || (inputs.traits == TraitOverrides() && change.variants.contains("default"))
        notes = [Self.note(on: change, differsHere: differsHere, since: review.revisionName)]
    }

    /// On the first view of each cause.
    private static func tags(_ causes: [SceneChanges.Cause], _ paths: (SceneChanges.Cause) -> [String]) -> [ViewTag] {
        causes.enumerated().compactMap { index, cause in
            paths(cause).first.map { ViewTag(path: $0, kind: .change(index + 1)) }
        }
    }

    /// For when the pictures have no difference to point at.
    private static func note(on change: StoryChange, differsHere: Bool, since revision: String) -> Line {
        switch change.status {
        case .added: return Line("This story is new since \(revision).", .literal)
        case .removed: return Line("This story is gone since \(revision).", .error)
        case .changed:
            guard !differsHere else {
                return Line(change.groups.first?.sentences(atMost: 1).first ?? "", .warning)
            }
            return Line("No change in these traits. It differs in ", .muted)
                + Line(change.variants.joined(separator: ", "), .changed)
        }
    }
}

extension StoryChange.Status {
    /// At the end of a story's row.
    var badge: Line {
        switch self {
        case .changed: Line(" ~", .changed)
        case .added: Line(" +", .literal)
        case .removed: Line(" −", .error)
        }
    }
}
