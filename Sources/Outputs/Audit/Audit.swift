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
    /// The story in its own traits. Nil until the first round, and if it cannot be built.
    private var original: Inspection?

    /// - Parameter locales: The catalog's, which are costly to list again for each story.
    @MainActor
    package init(_ story: Story, in catalog: Catalog, locales: [String]) {
        settings = AuditSettings(of: catalog.project)
        // Nobody can mend a page that Storybox writes.
        guard !story.isGenerated else { return }
        let app = TraitTriage(story, in: catalog.project, locales: locales)
        lackedLocales = app.lackedLocales
        let code = story.isCompletedByCode ? CodeTriage(story, in: catalog, locales: app.locales) : nil
        let sweep = Sweep(story, locales: code?.localesThatMatter ?? app.locales)

        var sightings = inspect(story, in: catalog, traits: sweep.probes, app: app, code: code)
        let smallerSizes = sweep.probes(below: sightings.mildest.map(\.overrides))
        sightings += inspect(story, in: catalog, traits: smallerSizes, app: app, code: code)
        var distinct = sightings.withSettledSeverities.mildest.withoutRepeats
        if let original, let height = HeightTriage(story, in: catalog, original: original) {
            distinct = height.sift(distinct)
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

    /// - Parameter traits: In the first round, they start with the story's own.
    @MainActor
    private mutating func inspect(
        _ story: Story, in catalog: Catalog, traits: [TraitOverrides], app: TraitTriage, code: CodeTriage?
    ) -> [Sighting] {
        guard !traits.isEmpty else { return [] }
        let (drafts, failure) = catalog.playedDrafts(of: story, in: traits)
        for diagnostic in drafts.flatMap(\.diagnostics) + [failure].compactMap({ $0 }) {
            if diagnostic.severity == .error, !errors.contains(diagnostic) { errors.append(diagnostic) }
        }
        faults = (faults + drafts.flatMap(\.unknowns).filter(\.isFault)).withoutRepeats()
        if traits.first == TraitOverrides() { original = drafts.first.flatMap(Inspection.init) }
        let originalViews = original?.viewsByPath ?? [:]

        let sightings = Array(zip(traits, drafts)).mapInParallel { [original] overrides, draft -> [Sighting] in
            let isOriginal = overrides == TraitOverrides()
            guard let inspection = isOriginal ? original : Inspection(draft) else { return [] }
            var flaws = inspection.flaws
            // What is ambiguous only once it is squeezed shows as truncation, which is reported by itself.
            if isOriginal { flaws += inspection.ambiguous }
            if overrides.direction != nil, let original { flaws += inspection.unmirrored(from: original) }
            if let code { flaws = code.sift(flaws, in: inspection) }
            if story.isEvaluated { flaws = GuessTriage(inspection).sift(flaws) }
            return app.sift(flaws, seenIn: overrides).map { flaw in
                Sighting(flaw: flaw.named(asIn: originalViews), overrides: overrides, traits: draft.traits)
            }
        }
        return sightings.flatMap { $0 }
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
