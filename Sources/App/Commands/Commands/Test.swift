import StoryboxCatalog
import StoryboxSnapshots
import StoryboxStory
import StoryboxSupport

@MainActor
func runTest(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let run = SnapshotRun(
        try session.projectCatalog(for: invocation),
        folder: invocation.value(of: .snapshots).map(session.workingFolder.appending),
        record: invocation.value(of: .record).flatMap(RecordMode.init) ?? .never)
    let catalog = run.catalog
    let stories = try catalog.stories(matching: invocation).filter(SnapshotRun.isChecked)
    session.reportUnreadable(in: catalog)

    let progress = RunProgress(verb: "checked", storyCount: stories.count)
    let results: [StoryResult]
    do {
        results = try run.check(stories) { [session] started in
            if let report = progress.report(from: started - 1, to: started) { session.note(report) }
        }
    } catch {
        session.report([error])
        return .failure
    }
    session.report(results.flatMap(\.diagnostics))
    session.report(unknowns: results.flatMap(\.faults))
    if let advice = upgradeAdvice(after: results, of: run, as: invocation) { session.note(advice) }
    let failures = results.filter { $0.verdict == .failed }
    for failure in failures { session.console.output(explanation(of: failure)) }
    handleObsoleteSnapshots(of: run, as: invocation, session: &session)
    if let name = invocation.value(of: .junit) {
        let report = junitReport(of: results, unreadable: catalog.brokenFiles)
        do {
            try DiskFiles().replace(session.workingFolder.appending(name), text: report)
        } catch {
            session.report(error, inFile: name)
        }
    }

    let remedies = failures.compactMap(\.remedy)
    if !remedies.isEmpty {
        let command = acceptCommand(for: invocation, mode: remedies.contains(.failed) ? .failed : .missing)
        session.console.output("To accept what the stories show now, run:\n  \(command.printable)\n")
    }
    session.console.output(summary(of: results))
    return failures.isEmpty ? session.status : .failure
}

/// Says in one line what older snapshots leave unchecked, and how to move on. Nil if they leave nothing.
@MainActor
private func upgradeAdvice(after results: [StoryResult], of run: SnapshotRun, as invocation: Invocation) -> String? {
    let hasCanvasLayouts = results.contains(where: \.passedAsSaved)
    let gaps = [
        results.contains(where: \.hasOldFormat) ? "some snapshots have format 1, which misses some changes" : nil,
        hasCanvasLayouts ? "some documents were recorded as Xcode's canvas shows them" : nil,
        run.omission,
    ].compactMap(\.self)
    guard !gaps.isEmpty else { return nil }
    let command = acceptCommand(for: invocation, mode: hasCanvasLayouts ? .failed : .missing)
    return "\(gaps.joined(separator: "; ")); to check everything, run: \(command)"
}

/// A heading, the indented reasons, and an empty line.
private func explanation(of failure: StoryResult) -> String {
    let reasons = failure.explanation.map { $0.isEmpty ? "" : "  " + $0 }
    return (["FAIL \(failure.story.id.printable)"] + reasons + [""]).joined(separator: "\n")
}

/// Such as `5 passed, 1 failed, 2 recorded`.
private func summary(of results: [StoryResult]) -> String {
    let failed = results.count { $0.verdict == .failed }
    let recorded = results.count { $0.verdict == .recorded }
    let counts = "\(results.count - failed - recorded) passed, \(failed) failed"
    return recorded > 0 ? "\(counts), \(recorded) recorded" : counts
}

/// Lists obsolete snapshots, and removes them if asked to. Only a run that saw every story can tell which they are.
@MainActor
private func handleObsoleteSnapshots(
    of run: SnapshotRun, as invocation: Invocation, session: inout Session
) {
    let prunes = invocation.has(.prune)
    let isNarrowed = invocation.has(.storyGlob) || invocation.has(.origin)
    var catalog = run.catalog
    var obsolete = isNarrowed ? [] : run.obsoleteSnapshots(besides: catalog.stories)
    // Listing more is slow, so it is done only if some snapshot looks obsolete.
    if !obsolete.isEmpty {
        // A story that this run left out, for its origin or for its code, is not gone.
        catalog = catalog.evaluatingCode(true).selecting(nil)
        let ids = Set(catalog.stories.map(\.id))
        obsolete.removeAll { ids.contains($0.storyID) }
    }
    let isFiltered = isNarrowed || (!obsolete.isEmpty && !catalog.hasEveryStoryOfItsProject)
    let hasErrors =
        session.hasFailed || catalog.isOutOfDate || catalog.brokenFiles.contains { $0.diagnostic.severity == .error }
    guard !isFiltered, !hasErrors else {
        let cause = isFiltered ? "because only some stories ran" : "because of the errors"
        if prunes { session.note("nothing was pruned, \(cause)") }
        return
    }
    if let skipped = catalog.skippedPath(thatMayHold: obsolete.map(\.storyID)) {
        let outcome = prunes ? "nothing was pruned" : "some snapshots have no story"
        return session.note("\(outcome), because \(skipped.path) was skipped: \(skipped.reason)")
    }
    if prunes { run.removeAbandonedWrites() }
    for (file, _) in obsolete {
        let name = file.relative(to: session.workingFolder)
        guard prunes else {
            session.console.output("obsolete \(name.printable); --prune removes it")
            continue
        }
        do {
            try DiskFiles().remove(file)
            session.console.output("pruned \(name.printable)")
        } catch {
            session.report(error, inFile: name)
        }
    }
}

/// The command line that runs the same stories again, and records them.
private func acceptCommand(for invocation: Invocation, mode: RecordMode) -> String {
    var words = [CommandLine.arguments.first ?? "storybox", "test"]
    if let path = invocation.operand { words.append(path) }
    for option in [Option.storyGlob, .snapshots] {
        if let value = invocation.value(of: option) { words += [option.flag, value] }
    }
    words += invocation.words(for: Option.selection)
    words += [Option.record.flag, mode.rawValue]
    return words.map(\.shellQuoted).joined(separator: " ")
}
