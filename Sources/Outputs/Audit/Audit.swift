import StoryboxCatalog
import StoryboxDesign
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// What the rules find in one story, over the whole sweep of traits.
package struct Audit: Sendable {
    /// Errors first, and then in the order of the source.
    package private(set) var findings: [Finding] = []
    /// What kept the story from being built or played.
    package private(set) var errors: [Diagnostic] = []
    /// Where the story's code trapped, so that only a stand-in was audited.
    package private(set) var faults: [UnknownUse] = []
    /// The project's locales that were not tried, because the story's app lacks them.
    package private(set) var lackedLocales: [String] = []
    /// The findings of the rules that `storybox.json` turns off.
    package private(set) var turnedOff: [Finding] = []

    private let settings: AuditSettings

    /// - Parameter locales: The catalog's, which are costly to list again for each story.
    @MainActor
    package init(_ story: Story, in catalog: Catalog, locales: [String]) {
        settings = AuditSettings(of: catalog.project)
        // Nobody can mend a page that Storybox writes.
        guard !story.isGenerated else { return }
        let app = TraitTriage(story, in: catalog.project, locales: locales)
        lackedLocales = app.lackedLocales
        var sweep = Sweep(story, in: catalog, app: app)
        var distinct = sweep.sightings().withSettledSeverities.mildest.withoutRepeats
        errors = sweep.errors
        faults = sweep.faults
        if let original = sweep.original {
            distinct = RoomTriage(story, in: catalog, original: original)?.sift(distinct) ?? distinct
            distinct = HeightTriage(story, in: catalog, original: original)?.sift(distinct) ?? distinct
        }

        let acceptances = acceptances(of: story, covering: distinct, in: catalog)
        for sighting in distinct {
            let finding = Finding(sighting, in: story, accepting: acceptances)
            let level = settings.levels[finding.rule]
            if level == .off {
                turnedOff.append(finding)
            } else {
                findings.append(finding.graded(level))
            }
        }
        if story.sharesViews { findings = findings.worstOfEachView(in: story) }
        findings.sort { $0.precedesInSource($1) }
    }

    /// For a story whose findings must not fail the run, unless `storybox.json` says that their rule does.
    package mutating func lowerErrorsToNotes() {
        findings = findings.map { $0.graded(settings.levels[$0.rule] ?? .note) }
    }

    /// The story's own, and those that stand beside its views in any file that has a flaw.
    private mutating func acceptances(of story: Story, covering sightings: [Sighting], in catalog: Catalog)
        -> [Acceptance]
    {
        var acceptances = story.acceptances
        for file in Set(sightings.compactMap(\.flaw.location?.file) + [story.location.file]).sorted() {
            let path = catalog.root.appending(file)
            acceptances += story.source.acceptances(in: path, of: catalog.project, diagnostics: &errors)
        }
        return acceptances
    }
}
