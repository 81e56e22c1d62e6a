import StoryboxCatalog
import StoryboxChanges
import StoryboxDesign
import StoryboxDiff
import StoryboxDrawing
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

    /// Comments have numbers, so causes have letters. More than these would hide the pictures.
    private static let letters = "ABCDEFGHI"
    private static let names = (before: "before", after: "after")

    /// One of the two is missing for a story that is new or gone.
    private(set) var tiles: [VariantTile] = []
    /// What has changed, lettered as the views in the tiles are.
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
        self.init(before: exhibit(in: review.earlier.catalog), after: exhibit(in: inputs.leaf.catalog))
        guard notes.isEmpty else { return }
        // A story may differ in its own traits although its pictures do not, as when its script now fails.
        let differsHere =
            tiles.contains { $0.exhibit.scene == nil }
            || (inputs.traits == TraitOverrides() && change.variants.contains("default"))
        notes = [Self.note(on: change, differsHere: differsHere, since: review.revisionName)]
    }

    /// A guest has only the two scenes, and works out the same words from them.
    init(received: [VariantTile]) {
        self.init(
            before: received.first { $0.name == Self.names.before }?.exhibit,
            after: received.first { $0.name == Self.names.after }?.exhibit)
    }

    private init(before: Exhibit?, after: Exhibit?) {
        var all: [SceneChanges.Cause] = []
        if let old = before?.scene, let new = after?.scene {
            all = SceneChanges(from: old.records, to: new.records).causes
        }
        let causes = Array(all.prefix(Self.letters.count))
        if let before {
            tiles.append(VariantTile(name: Self.names.before, exhibit: before, tags: Self.tags(causes, \.oldPaths)))
        }
        if let after {
            tiles.append(VariantTile(name: Self.names.after, exhibit: after, tags: Self.tags(causes, \.newPaths)))
        }
        notes = zip(Self.letters, causes).map { letter, cause in
            Line(" \(letter) ", .tag(PictureMark.highlightColor)) + Line(" " + cause.sentence.printable)
        }
        if all.count > causes.count {
            notes.append(Line("and \((all.count - causes.count).counting("more change"))", .muted))
        }
    }

    /// On the first view of each cause.
    private static func tags(_ causes: [SceneChanges.Cause], _ paths: (SceneChanges.Cause) -> [String]) -> [ViewTag] {
        zip(letters, causes).compactMap { letter, cause in
            paths(cause).first.map { ViewTag(path: $0, kind: .change(letter)) }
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
