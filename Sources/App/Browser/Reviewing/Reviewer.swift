import StoryboxDiff
import StoryboxStory
import StoryboxSupport

/// Compares the catalog with a revision a story at a time, so that keys are answered in between.
@MainActor
struct Reviewer {
    private var diff: CatalogDiff
    private let earlier: LoadedCatalog
    /// What was found before the last save. It stays listed until the new comparison has ended.
    private let carried: [StoryChange]

    init(_ diff: CatalogDiff, following previous: Reviewer?) {
        self.diff = diff
        earlier = LoadedCatalog(diff.before)
        carried = previous?.review.changes ?? []
    }

    var failure: RevisionProblem? { diff.failure }

    /// Nil once every story has been compared.
    var progress: IndexProgress? {
        guard diff.pendingCount > 0 else { return nil }
        return IndexProgress(done: diff.candidateCount - diff.pendingCount, total: diff.candidateCount)
    }

    var review: ChangeReview {
        let found = Set(diff.changes.map(\.story.id))
        let unconfirmed = progress == nil ? [] : carried.filter { !found.contains($0.story.id) }
        let changes = (diff.changes + unconfirmed).sorted {
            $0.story.component.naturalSortKey.lexicographicallyPrecedes($1.story.component.naturalSortKey)
        }
        return ChangeReview(revisionName: diff.revision.name, earlier: earlier, changes: changes)
    }

    /// Returns whether the review is another now.
    mutating func advance() -> Bool {
        let count = diff.changes.count
        diff.advance(by: 1)
        return diff.changes.count > count || (progress == nil && !carried.isEmpty)
    }
}
