import StoryboxAudit
import StoryboxStory
import StoryboxSupport

@MainActor
func runAudit(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let catalog = try session.projectCatalog(for: invocation)
    let stories = try catalog.stories(matching: invocation)
    let excusesPreviews = catalog.excusesPreviews(among: stories, as: invocation)
    session.reportUnreadable(in: catalog, excusingCode: excusesPreviews)
    let locales = catalog.locales
    let projectFolder = catalog.root.relative(to: session.repositoryRoot(around: catalog.root))
    var findings: [Finding] = []
    // Stories that share views would repeat each other's findings, so theirs are merged and printed last.
    var merged = MergedFindings()
    var excusedCount = 0
    for story in stories where session.console.writeFailure == nil {
        var audit = Audit(story, in: catalog, locales: locales)
        if excusesPreviews, story.origin.isFoundInApp {
            excusedCount += audit.findings.count(where: \.fails)
            audit.lowerErrorsToNotes()
            session.warn(of: audit.errors)
        } else {
            session.report(audit.errors)
        }
        session.report(unknowns: audit.faults)
        if story.sharesViews {
            merged.add(audit.findings, of: story)
            continue
        }
        findings += audit.findings
        for finding in audit.findings where !finding.isAccepted {
            session.console.output(
                finding.line(story: story.id, format: invocation.format, projectFolder: projectFolder))
        }
    }

    let mergedEntries = merged.entries
    findings += mergedEntries.map(\.finding)
    let unaccepted = mergedEntries.filter { !$0.finding.isAccepted }
    let listsEach = invocation.format == .json || invocation.has(.all)
    let listed = listsEach ? unaccepted : merged.digest
    for entry in listed {
        let line = entry.finding.line(
            story: entry.story.id, format: invocation.format, projectFolder: projectFolder, others: entry.others)
        session.console.output(line)
    }
    if !unaccepted.isEmpty {
        for line in totalsByRule(of: findings) { session.note(line) }
    }
    let unlisted = unaccepted.count - listed.count
    if unlisted > 0 { session.note("\(unlisted) not listed; --all lists each finding") }
    if excusedCount > 0 {
        session.note(
            "errors in previews are listed as notes (\(excusedCount)); to make them count, "
                + "pass --origin or set \"code\": true in storybox.json")
    }

    session.note(summary(of: findings, storyCount: stories.count))
    return findings.contains(where: \.fails) ? .failure : session.status
}

/// A line for each severity that has findings, such as `errors: 3 truncated, 40 fixed-font`.
private func totalsByRule(of findings: [Finding]) -> [String] {
    var lines: [String] = []
    for severity in [Finding.Severity.error, .note] {
        let counted = findings.filter { $0.severity == severity && !$0.isAccepted }
        var totals: [String] = []
        for rule in AuditRule.allCases {
            let count = counted.count { $0.rule == rule }
            if count > 0 { totals.append("\(count) \(rule.rawValue)") }
        }
        if !totals.isEmpty { lines.append("\(severity.rawValue)s: \(totals.joined(separator: ", "))") }
    }
    return lines
}

/// Such as `audited 2 stories: 1 error, 3 notes, 0 accepted`.
private func summary(of findings: [Finding], storyCount: Int) -> String {
    func phrase(_ count: Int, _ singular: String, _ plural: String) -> String {
        "\(count) \(count == 1 ? singular : plural)"
    }
    let errors = findings.count(where: \.fails)
    let accepted = findings.count(where: \.isAccepted)
    let notes = findings.count - errors - accepted
    return "audited \(phrase(storyCount, "story", "stories")): \(phrase(errors, "error", "errors")), "
        + "\(phrase(notes, "note", "notes")), \(accepted) accepted"
}

extension Finding {
    fileprivate var isAccepted: Bool { acceptedBecause != nil }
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
