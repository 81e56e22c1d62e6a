import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport

extension Double {
    /// A dimension of the story's theme, in points. The build plugin gives each a member, such as `.spacingLarge`.
    ///
    /// It is read when it is called, so call it in a body or a story's function. Anywhere else it is zero.
    public init(token name: String) {
        self = Self.isBuilding ? MainActor.assumeIsolated { Self.length(named: name) } : 0
    }

    private static var isBuilding: Bool { StoryContext.current != nil }

    @MainActor
    private static func length(named name: String) -> Double {
        guard let story = StoryContext.current else { return 0 }
        story.build.hasReadTheme = true
        let token = story.project.theme(named: story.traits.theme)?.token(name, in: story.traits.appearance)
        if case .dimension(let points) = token?.value { return points }
        let reason = "the theme has no such dimension, so it counts as zero"
        story.build.unknowns.append(UnknownUse(name: "{\(name)}", at: story.story.location, reason: reason))
        return 0
    }
}
