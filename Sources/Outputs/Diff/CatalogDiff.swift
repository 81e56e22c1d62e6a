import StoryboxCatalog
import StoryboxChanges
import StoryboxDesign
import StoryboxProject
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// Compares a catalog on disk with itself at a git revision, a few stories at a time.
@MainActor
package struct CatalogDiff {
    /// Views take far more memory than what is found in them, so only this many stories' are kept at once.
    package nonisolated static let batchSize: Int = 16

    package let revision: Revision
    package let before: Catalog
    package let after: Catalog
    /// What has been found so far. Removed stories come last, and the others are in the catalog's order.
    package private(set) var changes: [StoryChange] = []
    /// How many stories will be rendered. The others have the same inputs in both versions.
    package let candidateCount: Int
    package let storyCount: Int
    /// How many of those that were rendered and look the same have something guessed in them.
    package private(set) var uncertainCount: Int = 0

    private let files: RevisionFiles
    private let defaultVariants: [Variant]
    private var pending: ArraySlice<(before: Story?, after: Story?)>

    /// - Parameters:
    ///   - variants: Those of the stories that name none. Both versions are rendered in the present ones.
    ///   - skipsUnreached: Whether to pass over the stories that no edit reaches.
    ///   - isConfined: Whether the earlier version may read nothing outside the project, even through a link.
    package init(
        of catalog: Catalog, since revision: Revision, variants: [Variant], skipsUnreached: Bool = true,
        isConfined: Bool = false,
        including isWanted: (Story) -> Bool = { _ in true }
    ) throws(RevisionProblem) {
        files = try RevisionFiles(at: revision)
        self.revision = revision
        after = catalog
        let realRoot = DiskFiles().resolvingLinks(catalog.root)
        before = catalog.reading(isConfined ? ConfinedFiles(files, toRealFolder: realRoot) : files)
        defaultVariants = variants

        var earlier = Dictionary(before.stories.map { ($0.id, $0) }) { first, _ in first }
        var pairs: [(before: Story?, after: Story?)] = after.stories.map { (earlier.removeValue(forKey: $0.id), $0) }
        pairs += before.stories.filter { earlier[$0.id] != nil }.map { ($0, nil) }
        pairs.removeAll { ($0.after ?? $0.before).map(isWanted) != true }
        storyCount = pairs.count

        let changed = Self.changedFiles(among: before.project.files + after.project.files, in: files)
        if skipsUnreached, let reached = after.files(reachedBy: changed, since: before) {
            let names = Set(reached.map { $0.relative(to: catalog.root) })
            pairs.removeAll { old, new in
                guard let old, let new else { return false }
                return !names.contains(old.location.file) && !names.contains(new.location.file)
            }
        }
        pending = pairs[...]
        candidateCount = pairs.count
    }

    package var pendingCount: Int { pending.count }

    /// Why git could not give one of the earlier files. Nothing that has been found can then be trusted.
    package var failure: RevisionProblem? { files.failure }

    /// Renders the next few stories in both versions.
    package mutating func advance(by count: Int = batchSize) {
        let drafts = pending.prefix(count).compactMap(drafts)
        pending = pending.dropFirst(count)
        let found = drafts.mapInParallel(\.change)
        changes += found.compactMap(\.self)
        uncertainCount += zip(drafts, found).count { $0.hasGuesses && $1 == nil }
    }

    /// Such as `2 changed, 1 added of 40 stories since main`.
    package var summary: String {
        let stories = storyCount.counting("story", "stories")
        guard !changes.isEmpty else { return "No change in \(stories) since \(revision.name)" }
        let counts = StoryChange.Status.allCases.compactMap { status in
            let count = changes.count { $0.status == status }
            return count > 0 ? "\(count) \(status.rawValue)" : nil
        }
        return "\(counts.joined(separator: ", ")) of \(stories) since \(revision.name)"
    }

    /// What the comparison may have missed, a sentence each.
    package var caveats: [String] {
        let uncertain = uncertainCount.counting("story looks", "stories look")
        let guesses = "\(uncertain) the same, but with something guessed, in which a change would go unseen"
        let submodules = files.earlier.unknownSubmodules.map {
            "the submodule \($0.name) lacks its commit at \(revision.name), so it is taken as it is now"
        }
        let stillBroken = Set(after.brokenFiles.map(\.file))
        let mended = before.brokenFiles.filter { !stillBroken.contains($0.file) }.map {
            "stories may only seem new, since \(revision.name) has \($0.diagnostic)"
        }
        return (uncertainCount > 0 ? [guesses] : []) + submodules + mended
    }

    private func drafts(_ old: Story?, _ new: Story?) -> DraftPair? {
        guard let story = new ?? old else { return nil }
        let variants = (story.variants ?? defaultVariants).defaultFirst(by: \.name)
        // One picture is enough of a story that has nothing to be compared with.
        let traits = variants.map(\.traits).prefix(old == nil || new == nil ? 1 : variants.count)
        return DraftPair(
            story: story, variants: variants.map(\.name),
            before: old.map { before.playedDrafts(of: $0, in: Array(traits)) },
            after: new.map { after.playedDrafts(of: $0, in: Array(traits)) })
    }

    /// By the paths that the project knows them by. One that lies elsewhere, as a dependency may, has its real path.
    private static func changedFiles(among known: [FilePath], in files: RevisionFiles) -> Set<FilePath> {
        guard !files.earlier.versions.isEmpty else { return [] }
        let own = Set(known).filter(files.differs)
        return own.union(Set(files.earlier.versions.keys).subtracting(own.map(files.resolvingLinks)))
    }
}
