import StoryboxChanges
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// A story's views in both versions. Building these needs the main actor; comparing them does not.
struct DraftPair: Sendable {
    typealias Played = (drafts: [Draft], failure: Diagnostic?)

    let story: Story
    /// The name of each draft.
    let variants: [String]
    /// Nil where that version lacks the story.
    let before: Played?
    let after: Played?

    /// Nil if nothing that can be seen or heard has changed.
    var change: StoryChange? {
        guard let before, let after else {
            let scenes = StoryChange.Scenes(
                before: before?.drafts.first?.laidOut().scene, after: after?.drafts.first?.laidOut().scene)
            return StoryChange(
                story: story, status: after == nil ? .removed : .added, groups: [], scenes: [scenes], variants: variants
            )
        }
        var scenes: [String: StoryChange.Scenes] = [:]
        let changes = zip(variants, zip(before.drafts, after.drafts)).map { name, drafts in
            let old = drafts.0.laidOut()
            let new = drafts.1.laidOut()
            scenes[name] = StoryChange.Scenes(before: old.scene, after: new.scene)
            let failures = (old: old.firstError ?? before.failure, new: new.firstError ?? after.failure)
            return (name: name, changes: Self.changes(from: old.scene, to: new.scene, failures: failures))
        }
        let groups = VariantChanges.grouping(changes)
        guard !groups.isEmpty else { return nil }
        return StoryChange(
            story: story, status: .changed, groups: groups, scenes: groups.compactMap { scenes[$0.variants[0]] },
            variants: changes.filter { !$0.changes.causes.isEmpty }.map(\.name))
    }

    /// Whether Storybox guessed at something in it, which may have changed unseen.
    var hasGuesses: Bool { after?.drafts.contains { !$0.unknowns.isEmpty } == true }

    private static func changes(from old: Scene?, to new: Scene?, failures: (old: Diagnostic?, new: Diagnostic?))
        -> SceneChanges
    {
        // An error that has only moved to another line is no change.
        if let failure = failures.new, failure.message != failures.old?.message {
            return SceneChanges(saying: "now fails at \(failure.location): \(failure.message)")
        }
        if let failure = failures.old, failures.new == nil {
            return SceneChanges(saying: "no longer fails with: \(failure.message)")
        }
        return SceneChanges(from: old?.records ?? [], to: new?.records ?? [])
    }
}

extension Rendering {
    fileprivate var firstError: Diagnostic? { diagnostics.first { $0.severity == .error } }
}
