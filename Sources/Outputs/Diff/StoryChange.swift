import StoryboxChanges
import StoryboxScene
import StoryboxStory

/// How one story differs between two versions of a project.
package struct StoryChange: Sendable {
    package enum Status: String, CaseIterable, Sendable {
        case changed, added, removed
    }

    /// A variant in both versions. A scene is nil where the story is missing or cannot be built.
    package struct Scenes: Sendable {
        package let before: Scene?
        package let after: Scene?
    }

    /// As it is now, or as it was if it is gone.
    package let story: Story
    package let status: Status
    /// Empty unless the status is `changed`.
    package let groups: [VariantChanges]
    /// Those of each group's first variant. A story that is added or removed has those of one variant.
    package let scenes: [Scenes]
    /// The variants that differ, in the story's order.
    package let variants: [String]
}
