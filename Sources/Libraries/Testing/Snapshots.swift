import Storybox
import StoryboxCatalog
import StoryboxSnapshots
import StoryboxStandardFormats
import StoryboxStory
import StoryboxSupport
import Testing

/// Does what `storybox test` does, for the project that the calling file lies in. It never writes a snapshot.
///
///     @MainActor @Test func stories() { expectSnapshots(of: storyModule) }
@MainActor
public func expectSnapshots(
    of module: StoryModule, file: String = #filePath, sourceLocation: Testing.SourceLocation = #_sourceLocation
) {
    let project = Catalog(files: DiskFiles(), path: FilePath(file), compiled: module.compiled).wholeProject
    let run = SnapshotRun(project.selecting(StoryOrigin.checkedByDefault))
    if let omission = run.omission { print("storybox: \(omission); 'test --record missing' records every story") }
    let catalog = run.catalog
    let stories = catalog.stories.filter(SnapshotRun.isChecked)
    var failures = catalog.brokenFiles.map(\.diagnostic.description)
    if stories.isEmpty { failures.append("there are no stories in \(catalog.root)") }
    do {
        let results = try run.check(stories)
        if results.contains(where: \.hasOldFormat) {
            print("storybox: some snapshots have format 1, which misses some changes; 'test --record missing' moves on")
        }
        for result in results where result.verdict == .failed {
            var lines = [result.story.id.printable] + result.explanation
            if let remedy = result.remedy { lines.append(advice(recording: remedy.rawValue, with: module.program)) }
            failures.append(lines.joined(separator: "\n"))
        }
    } catch {
        failures.append(error.description)
    }
    for failure in failures { Issue.record(Comment(rawValue: failure), sourceLocation: sourceLocation) }
}

private func advice(recording mode: String, with program: String?) -> String {
    if let program { return "To accept it, run: swift run \(program) test --record \(mode)" }
    return "To accept it, add an executable that calls StoryboxCommand.main, and run its 'test --record \(mode)'"
}
