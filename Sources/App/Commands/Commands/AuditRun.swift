import StoryboxAudit
import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

/// Audits many stories, and keeps count of what it leaves out.
@MainActor
struct AuditRun {
    /// Fewer than `test` waits for, since a story is built many times over.
    private static let leastProgressStep = 25

    private let catalog: Catalog
    private let settings: AuditSettings
    private let excusesBrokenPreviews: Bool
    private let lowersPreviewErrors: Bool

    private(set) var findings: MergedFindings = MergedFindings()
    private(set) var storyCount: Int = 0
    /// Where code trapped or has a syntax error, and the files of its stories.
    private var filesOfFailedCode: Set<String> = []
    private var turnedOff = MergedFindings()
    private var excluded = MergedFindings()
    private var excused = MergedFindings()
    private var excludedStoryCount = 0
    private var excludedFileCount = 0
    private var lackedLocales: Set<String> = []

    init(catalog: Catalog, settings: AuditSettings, excusesBrokenPreviews: Bool, lowersPreviewErrors: Bool) {
        self.catalog = catalog
        self.settings = settings
        self.excusesBrokenPreviews = excusesBrokenPreviews
        self.lowersPreviewErrors = lowersPreviewErrors
    }

    mutating func audit(_ stories: [Story], session: inout Session) {
        reportUnreadableFiles(in: &session)
        let included = stories.filter { !settings.excludes($0.location.file) }
        storyCount = included.count
        excludedStoryCount = stories.count - included.count
        let locales = catalog.locales
        let progress = RunProgress(verb: "audited", storyCount: included.count, leastStep: Self.leastProgressStep)
        for (done, story) in included.enumerated() {
            if let report = progress.report(from: done - 1, to: done) { session.note(report) }
            var audit = Audit(story, in: catalog, locales: locales)
            if excusesBrokenPreviews, story.origin.isFoundInApp {
                session.warn(of: audit.errors)
            } else {
                session.report(audit.errors)
            }
            session.report(unknowns: audit.faults)
            for fault in audit.faults { filesOfFailedCode.formUnion([fault.location.file, story.location.file]) }
            if lowersPreviewErrors, story.origin.isFoundInApp {
                let errors = audit.findings.filter { $0.fails && !isExcluded($0) }
                audit.lowerErrorsToNotes()
                excused.add(errors.filter { !audit.findings.contains($0) }, of: story)
            }
            findings.add(audit.findings.filter { !isExcluded($0) }, of: story)
            excluded.add(audit.findings.filter(isExcluded), of: story)
            turnedOff.add(audit.turnedOff, of: story)
            lackedLocales.formUnion(audit.lackedLocales)
        }
    }

    /// A line for each kind of thing that was left out or let off.
    var omissions: [String] {
        var lines: [String] = []
        if !lackedLocales.isEmpty {
            lines.append("not tried where the app lacks them: \(lackedLocales.sorted().joined(separator: ", "))")
        }
        let off = turnedOff.entries.map(\.finding)
        if !off.isEmpty { lines.append("turned off in storybox.json: \(off.countsByRule)") }

        let exclusions = [
            (excludedStoryCount, "story", "stories"),
            (excludedFileCount, "unreadable file", "unreadable files"),
            (excluded.entries.count, "finding in another story", "findings in other stories"),
        ]
        let counts = exclusions.filter { count, _, _ in count > 0 }.map { count, one, many in count.counting(one, many)
        }
        if !counts.isEmpty { lines.append("excluded in storybox.json: \(counts.joined(separator: ", "))") }

        let excusedCount = excused.entries.count
        if excusedCount > 0 {
            lines.append(
                "errors in previews are listed as notes (\(excusedCount)); to make them count, "
                    + "pass --origin or set \"code\": true in storybox.json")
        }
        return lines
    }

    /// Whether code that failed may have kept a known flaw from showing.
    func mayHaveMissed(_ entry: BaselineEntry) -> Bool { filesOfFailedCode.contains(entry.file) }

    private func isExcluded(_ finding: Finding) -> Bool { settings.excludes(finding.location.file) }

    private mutating func reportUnreadableFiles(in session: inout Session) {
        // Swift stories that are stale have to be built again, wherever they lie.
        let excludedFiles = catalog.isOutOfDate ? [] : Set(catalog.brokenFiles.map(\.file).filter(settings.excludes))
        excludedFileCount = excludedFiles.count
        session.reportUnreadable(in: catalog, excusingCode: excusesBrokenPreviews, except: excludedFiles.contains)
    }
}
