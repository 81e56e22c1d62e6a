import StoryboxCatalog
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// The pages that show a project's themes and colour sets. No theme is read until one of its pages is shown.
package struct TokenPagesFormat: StoryFormat {
    package init() {}

    /// A theme can span many files, so its pages belong to no one document. But a token file that the user names is
    /// claimed, so that no other format reports it as broken.
    package func claims(_ file: FilePath, in scope: ListingScope) -> Bool {
        scope.isOneFile && !scope.project.tokenSources(in: file).isEmpty
    }

    package func projectListing(in scope: ListingScope) -> StoryListing {
        let stories = scope.project.tokenSources(in: scope.path).flatMap { source in
            let topics = source.form == .colorSets ? [.colors] : TokenPage.Topic.allCases
            return topics.map { story(about: $0, of: source, in: scope.project) }
        }
        return StoryListing(stories: stories)
    }

    private func story(about topic: TokenPage.Topic, of source: ThemeSource, in project: Project) -> Story {
        var story = Story(
            component: "Tokens/\(source.name)", name: topic.rawValue, location: project.location(of: source.entry),
            source: TokenPage(source: source, topic: topic))
        story.origin = .tokens
        story.isGenerated = true
        story.tags = ["generated"]
        story.extent = .width
        story.traits.theme = source.form == .colorSets ? nil : source.name
        return story
    }
}
