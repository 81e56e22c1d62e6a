import StoryboxCatalog
import StoryboxDesign
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// Inspects a story in round after round of traits. Building it is what takes the time, so each round leaves out what
/// the earlier ones have shown to make no difference.
@MainActor
struct Sweep {
    private typealias Probe = (overrides: TraitOverrides, inspection: Inspection)

    /// What kept the story from being built or played.
    private(set) var errors: [Diagnostic] = []
    private(set) var faults: [UnknownUse] = []
    /// The story in its own traits. Nil until the sweep has run, and if it cannot be built.
    private(set) var original: Inspection?

    private let story: Story
    private let catalog: Catalog
    private let app: TraitTriage
    private let plan: SweepPlan

    init(_ story: Story, in catalog: Catalog, app: TraitTriage) {
        self.story = story
        self.catalog = catalog
        self.app = app
        plan = SweepPlan(story, locales: app.locales)
    }

    /// Every flaw, in each of the traits that show it.
    mutating func sightings() -> [Sighting] {
        let largest = plan.tightSizes.suffix(1).map { TraitOverrides(textSize: $0) }
        let firstRound = [TraitOverrides()] + plan.localeChanges + plan.singleChanges + largest
        var probes = inspect(in: firstRound)
        original = probes.first { $0.overrides == TraitOverrides() }?.inspection
        if story.isCompletedByCode { probes.removeAll(where: isLeftToCode) }

        let sizes: [TextSize?] = followsTextSize(probes) ? [nil] + plan.tightSizes : [nil]
        let combinations = plan.combinations(of: localesWithOwnWording(in: probes), at: sizes)
        probes += inspect(in: combinations.filter { !firstRound.contains($0) })

        let triage = Triage(story, in: catalog, app: app, original: original)
        let scaled = placesOfScaledFonts(in: probes)
        var sightings = self.sightings(in: probes, triage: triage, scaledFonts: scaled)
        for size in plan.skippedSizes {
            let smaller = inspect(in: plan.probes(at: size, after: sightings))
            sightings += self.sightings(in: smaller, triage: triage, scaledFonts: scaled)
        }
        return sightings
    }

    /// Whether it is in a locale that neither changes nor lacks any text, so that only code could translate it.
    private func isLeftToCode(_ probe: Probe) -> Bool {
        probe.overrides.locale != nil && probe.inspection.draft.missingStrings.isEmpty
            && probe.inspection.wording.texts == original?.wording.texts
    }

    private func followsTextSize(_ probes: [Probe]) -> Bool {
        guard let largest = probes.first(where: \.overrides.enlargesText) else { return true }
        return largest.inspection.scene.root != original?.scene.root
    }

    private func placesOfScaledFonts(in probes: [Probe]) -> Set<SourceLocation?> {
        guard let original, let largest = probes.first(where: \.overrides.enlargesText) else { return [] }
        return original.placesOfFonts(scaledIn: largest.inspection)
    }

    /// One locale for each wording. Nil stands for the story's own.
    private func localesWithOwnWording(in probes: [Probe]) -> [String?] {
        var seen = Set([original?.wording])
        let distinct = probes.filter { $0.overrides.locale != nil && seen.insert($0.inspection.wording).inserted }
        return [nil] + distinct.map(\.overrides.locale)
    }

    private mutating func inspect(in traits: [TraitOverrides]) -> [Probe] {
        guard !traits.isEmpty else { return [] }
        let (drafts, failure) = catalog.playedDrafts(of: story, in: traits)
        let diagnostics = drafts.flatMap(\.diagnostics) + [failure].compactMap { $0 }
        errors = (errors + diagnostics.filter { $0.severity == .error }).withoutRepeats()
        faults = (faults + drafts.flatMap(\.unknowns).filter(\.isFault)).withoutRepeats()
        let inspections = drafts.mapInParallel { Inspection($0) }
        return zip(traits, inspections).compactMap { overrides, inspection in inspection.map { (overrides, $0) } }
    }

    private func sightings(in probes: [Probe], triage: Triage, scaledFonts: Set<SourceLocation?>) -> [Sighting] {
        let sightings = probes.mapInParallel { [original] overrides, inspection -> [Sighting] in
            var flaws = inspection.flaws.filter { $0.identity.rule != .fixedFont || !scaledFonts.contains($0.location) }
            // What is ambiguous only once it is squeezed shows as truncation, which is reported by itself.
            if overrides == TraitOverrides() { flaws += inspection.ambiguous }
            if overrides.direction != nil, let original { flaws += inspection.unmirrored(from: original) }
            return triage.sift(flaws, in: inspection, seenIn: overrides).map { flaw in
                let named = flaw.named(asIn: original?.viewsByPath ?? [:])
                return Sighting(flaw: named, overrides: overrides, traits: inspection.draft.traits)
            }
        }
        return sightings.flatMap { $0 }
    }
}
