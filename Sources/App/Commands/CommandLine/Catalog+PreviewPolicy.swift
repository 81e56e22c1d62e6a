import StoryboxCatalog
import StoryboxProject
import StoryboxStory

extension Catalog {
    /// Whether what is wrong with an app's previews is reported without failing the run.
    ///
    /// A team may have checked its other stories in CI since before Storybox read previews, and an upgrade must not
    /// fail that check. So beside such stories, previews count only once `--origin` or `"code": true` asks for them.
    func excusesPreviews(among stories: [Story], as invocation: Invocation) -> Bool {
        let isCodeAskedFor = (try? project.configuration().allowsCode()) == true
        guard evaluatesCode, !invocation.has(.origin), !isCodeAskedFor else { return false }
        return stories.contains { !$0.origin.isFoundInApp && !$0.isGenerated }
    }
}
