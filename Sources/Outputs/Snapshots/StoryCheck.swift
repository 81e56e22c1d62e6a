import StoryboxChanges
import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// Compares one story's variants with its file, and records them where that is asked for. It runs on any thread.
struct StoryCheck: Sendable {
    let story: Story
    let drafts: [(name: String, draft: Draft)]
    let playFailure: Diagnostic?
    let file: FilePath
    /// The start of `file`, for a problem with it.
    let location: SourceLocation
    let mode: RecordMode
    /// How long the drafts took to build.
    let buildTime: Duration

    func run() -> StoryResult {
        let start = ContinuousClock.now
        var result = compare()
        result.time = buildTime + (.now - start)
        return result
    }

    private func compare() -> StoryResult {
        let renderings = drafts.map { (name: $0.name, rendering: $0.draft.laidOut()) }
        var result = StoryResult(story: story)
        result.diagnostics = renderings.flatMap(\.rendering.diagnostics)
        result.faults = drafts.flatMap(\.draft.unknowns).filter(\.isFault)
        if let playFailure { result.diagnostics.append(playFailure) }
        if let error = result.diagnostics.first(where: { $0.severity == .error }) {
            result.fail(with: error.description)
            return result
        }
        let current = renderings.compactMap { name, rendering in
            rendering.scene.map { CurrentVariant(name: name, scene: $0) }
        }
        do {
            try check(current.defaultFirst(by: \.name), into: &result)
        } catch let problem as any Problem {
            result.fail(with: Diagnostic.error(problem, at: location).description)
        } catch {
            result.fail(with: "\(error)")
        }
        return result
    }

    private func check(_ current: [CurrentVariant], into result: inout StoryResult) throws {
        let stored: SnapshotFile
        do {
            stored = try storedFile()
        } catch SnapshotProblem.damaged(let variant) {
            guard !mode.acceptsChanges else { return try record(current.snapshots, into: &result) }
            result.remedy = .failed
            throw SnapshotProblem.damaged(variant)
        }
        let missing = current.filter { stored[$0.name] == nil }
        let differing = current.filter { stored[$0.name] != nil && !$0.matches(stored) }
        let dropped = stored.variants.filter { old in !current.contains { $0.name == old.name } }
        let isAsRecorded = differing.isEmpty && dropped.isEmpty
        let isOld = stored.version < SnapshotFile.newestVersion

        if mode.acceptsChanges {
            guard mode == .all || isOld || !isAsRecorded || !missing.isEmpty else { return }
            return try record(current.snapshots, into: &result)
        }
        // A file that passes can move to the new format. One that fails cannot, since that would accept the change.
        if mode == .missing, isOld, isAsRecorded, !isLaidOutAsSaved {
            return try record(current.snapshots, into: &result)
        }
        if mode == .missing, !isOld, !missing.isEmpty {
            let kept = zip(current, current.snapshots).map { stored[$0.name] ?? $1 }
            try record(kept + dropped, into: &result)
        } else if !missing.isEmpty {
            let names = missing.map(\.name).joined(separator: ", ")
            result.fail(with: "no snapshot for \(names)", remedy: mode == .missing ? .failed : .missing)
        }

        result.hasOldFormat = isOld
        result.mayHaveCanvasLayout = story.source.savedTraits != nil && !stored.hasDeviceLayout
        for line in explanation(of: differing, against: stored) { result.fail(with: line, remedy: .failed) }
        for variant in dropped {
            let line = "\(variant.name.printable): recorded, but no longer one of the story's variants"
            result.fail(with: line, remedy: .failed)
        }
    }

    private var isLaidOutAsSaved: Bool { drafts.contains(where: \.draft.traits.isAsSaved) }

    private func storedFile() throws -> SnapshotFile {
        guard DiskFiles().kind(of: file) != nil else { return SnapshotFile(storyID: story.id) }
        return try SnapshotFile(DiskFiles().bytes(of: file), storyID: story.id)
    }

    /// Writes the file, unless it says the same already.
    private func record(_ variants: [VariantSnapshot], into result: inout StoryResult) throws {
        let text = SnapshotFile(storyID: story.id, variants: variants).text
        let viewCount = variants.map(\.views.count).reduce(0, +)
        guard text.utf8.count <= Limits.fileBytes, viewCount <= SnapshotFile.mostViews else {
            throw SnapshotProblem.tooLarge
        }
        // Git may have given the file other line ends.
        let written = (try? DiskFiles().text(of: file))?.split(whereSeparator: \.isNewline)
        guard written != text.split(whereSeparator: \.isNewline) else { return }
        try DiskFiles().replace(file, text: text)
        result.verdict = .recorded
    }

    private func explanation(of differing: [CurrentVariant], against stored: SnapshotFile) -> [String] {
        guard let first = differing.first else { return [] }
        let changes = differing.map { (name: $0.name, changes: $0.changes(since: stored)) }
        let recorded = stored[first.name]?.drawing.map(\.printable) ?? []
        // Only one variant is stored with its drawing.
        let picture = recorded.isEmpty ? first.drawing : sideBySide(["recorded"] + recorded, ["now"] + first.drawing)
        return VariantChanges.grouping(changes).lines(illustratedBy: picture)
    }
}
