import StoryboxCatalog
import StoryboxDesign
import StoryboxSystem

extension Catalog {
    /// A story as its script leaves it, in each set of traits. The script plays once, in the story's own traits.
    @MainActor
    package func playedDrafts(of story: Story, in traits: [TraitOverrides]) -> (drafts: [Draft], failure: Diagnostic?) {
        // Most stories have no script, and need no stage and no layout on the main actor.
        let run = StoryRun(story, in: self, args: [:])
        let unplayed = traits.map(run.draft)
        guard unplayed.contains(where: { !$0.build.steps.isEmpty }) else { return (unplayed.map(\.draft), nil) }
        let stage = Stage(story, in: self)
        let failure = stage.playAll()
        return (traits.map(stage.draft), failure)
    }
}
