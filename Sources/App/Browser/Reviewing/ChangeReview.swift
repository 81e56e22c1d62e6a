import StoryboxCatalog
import StoryboxDiff
import StoryboxStory

/// What has been found to differ from a git revision, while the browser shows only that.
struct ChangeReview {
    let revisionName: String
    /// The catalog as it was.
    let earlier: LoadedCatalog
    /// In the order of the tree.
    let changes: [StoryChange]

    func change(toStory id: String) -> StoryChange? { changes.first { $0.story.id == id } }

    func earlierStory(_ id: String) -> Story? { earlier.catalog.stories.first { $0.id == id } }
}
