import StoryboxAudit
import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

@MainActor
func runAudit(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let catalog = try session.projectCatalog(for: invocation)
    let stories = try catalog.stories(matching: invocation)
    let settings = AuditSettings(of: catalog.project)
    // An audit can take minutes, so whatever would spoil it is said first.
    session.report(settings.errors)
    let baselines = try BaselineFiles(invocation, catalog: catalog, session: &session)
    if let fault = settings.unrelatedFault {
        // No code is evaluated until the file is mended, so a baseline would be held against other stories.
        session.report([baselines.areUsed ? fault : fault.asWarning])
    }
    guard !session.hasFailed else { return .failure }
    session.warn(of: settings.warnings(in: catalog.project))

    let excusesPreviews = catalog.excusesPreviews(among: stories, as: invocation)
    // No check that passed before previews were read can have had a baseline, so with one their findings count.
    var run = AuditRun(
        catalog: catalog, settings: settings, excusesBrokenPreviews: excusesPreviews,
        lowersPreviewErrors: excusesPreviews && !baselines.areUsed)
    run.audit(stories, session: &session)

    let findings = run.findings
    if baselines.onlyRecords {
        for line in run.omissions { session.note(line) }
        baselines.record(run, session: &session)
        return session.status
    }

    let comparison = baselines.known?.compare(with: findings)
    let remaining = comparison?.remaining ?? findings
    let tally = AuditTally(remaining.entries.map(\.finding))
    let listed = remaining.listed(for: invocation)
    let projectFolder = catalog.root.relative(to: session.repositoryRoot(around: catalog.root))
    for entry in listed { session.console.output(entry.line(format: invocation.format, projectFolder: projectFolder)) }

    let unlisted = tally.unacceptedCount - listed.count
    if remaining.concernsApp || unlisted > 0 {
        for line in tally.totalsByRule { session.note(line) }
    }
    if unlisted > 0 { session.note("\(unlisted) not listed; --all lists each finding") }
    for line in run.omissions { session.note(line) }
    let mended = comparison?.unused.filter { !run.mayHaveMissed($0) } ?? []
    baselines.report(unused: mended, listsEach: invocation.has(.all), in: session)
    baselines.record(run, session: &session)
    if tally.errorCount >= AuditTally.manyErrors, !baselines.areUsed {
        session.note("to start from here, record these with --write-baseline FILE, and check with --baseline FILE")
    }
    session.note(tally.summary(storyCount: run.storyCount, knownCount: comparison?.knownCount))
    return tally.errorCount > 0 ? .failure : session.status
}

extension MergedFindings {
    fileprivate func listed(for invocation: Invocation) -> [StoryFinding] {
        if invocation.format == .json || invocation.has(.all) {
            return entries.filter { $0.finding.acceptedBecause == nil }
        }
        // What a baseline lacks is one change's doing, and its author needs every place.
        return invocation.has(.baseline) ? digestByPlace : digest
    }
}

extension Session {
    /// The nearest folder with `.git`. A checkout that GitHub made without git has none, and is known by a variable.
    fileprivate func repositoryRoot(around project: FilePath) -> FilePath {
        if let checkout = project.ancestry.first(where: { files.kind(of: $0.appending(".git")) != nil }) {
            return checkout
        }
        guard let workspace = environment["GITHUB_WORKSPACE"].map(FilePath.init), project.isInside(workspace) else {
            return project
        }
        return workspace
    }
}
