import StoryboxStory

/// Which of the listed stories a catalog shows, and how much of each. It lasts through reloads.
struct StoryFilter: Sendable {
    /// Nil for all of them.
    var origins: Set<StoryOrigin>?
    var hidesInternalStories: Bool = false
    var hidesAppSource: Bool = false

    func hidesSource(of story: Story) -> Bool { hidesAppSource && story.showsAppSource }

    func apply(to stories: [Story]) -> [Story] {
        guard origins != nil || hidesInternalStories || hidesAppSource else { return stories }
        return stories.compactMap { story in
            guard origins?.contains(story.origin) ?? true else { return nil }
            if hidesInternalStories, story.isInternal { return nil }
            var shown = story
            // Its description is a comment in that source.
            if hidesSource(of: story) { shown.doc = nil }
            return shown
        }
    }
}
