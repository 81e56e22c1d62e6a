import StoryboxCatalog
import StoryboxDesign
import StoryboxDiff
import StoryboxSite
import StoryboxStory
import StoryboxSupport

/// As with `diff` itself, status 1 means only that something changed, and any trouble gives 2.
@MainActor
func runDiff(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    guard let base = invocation.value(of: .base), !base.isEmpty else { throw .noBase }
    if invocation.value(of: .diffOutput)?.isEmpty == true { throw .missingValue(.diffOutput) }
    let catalog = try session.projectCatalog(for: invocation)
    let variants: [Variant]
    do {
        variants = try catalog.defaultVariants()
    } catch {
        session.report([error])
        return .wrongUsage
    }

    let glob = invocation.value(of: .storyGlob)?.composed
    var diff: CatalogDiff
    do {
        diff = try CatalogDiff(
            of: catalog, since: Revision(named: base, around: catalog.root), variants: variants,
            skipsUnreached: !invocation.has(.everyStory)
        ) { story in glob.map(story.isMatched) ?? true }
    } catch {
        throw .revision(error)
    }
    // A glob that matches in neither version is a mistake, which this reports.
    if diff.storyCount == 0 { _ = try catalog.stories(matching: invocation) }
    // The stories of a file that is broken now are listed as removed, and this says why.
    session.warn(of: catalog.brokenFiles.map(\.diagnostic))
    session.finish(&diff)
    if let failure = diff.failure { throw .revision(failure) }

    switch invocation.format {
    case .markdown: session.console.output(diff.markdown)
    case .json: for change in diff.changes { session.console.output(change.json.text) }
    default: for change in diff.changes { session.console.output((change.lines + [""]).joined(separator: "\n")) }
    }
    for caveat in diff.caveats { session.note(caveat) }
    let skipped = diff.storyCount - diff.candidateCount
    let summary = diff.summary + (skipped > 0 ? "; \(skipped) not rendered, since no edit reaches them" : "")
    if invocation.format == .text { session.console.output(summary.printable) } else { session.note(summary) }

    if let output = invocation.value(of: .diffOutput), !session.writePage(of: diff, in: output) { return .wrongUsage }
    return diff.changes.isEmpty ? .success : .failure
}

extension Session {
    fileprivate func finish(_ diff: inout CatalogDiff) {
        let progress = RunProgress(verb: "compared", storyCount: diff.candidateCount)
        while diff.pendingCount > 0, diff.failure == nil {
            let earlier = diff.candidateCount - diff.pendingCount
            diff.advance()
            if let report = progress.report(from: earlier, to: diff.candidateCount - diff.pendingCount) { note(report) }
        }
    }

    /// Returns false, having said why, if it cannot be written.
    fileprivate mutating func writePage(of diff: CatalogDiff, in output: String) -> Bool {
        let page = DiffPage(diff)
        warn(of: page.undrawnImages.map(\.warning))
        let folder = workingFolder.appending(output)
        do {
            try SiteFolder(folder, writtenBy: "diff").publish(page.files)
        } catch {
            note("error: \(error.message)")
            return false
        }
        note("wrote \(folder.appending(Site.indexFile).relative(to: workingFolder))")
        return true
    }
}
