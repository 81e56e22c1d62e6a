import StoryboxCatalog
import StoryboxDesign
import StoryboxResources
import StoryboxScene
import StoryboxStage
import StoryboxSystem

/// What the rules find in one story, over the whole sweep.
package struct Audit: Sendable {
    /// Errors first, and then in the order of the source.
    package private(set) var findings: [Finding] = []
    /// What kept the story from being built or played.
    package private(set) var errors: [Diagnostic] = []

    /// Only for a story from Interface Builder.
    private var triage: NibTriage?

    private struct Sighting: Sendable {
        let flaw: Flaw
        let overrides: TraitOverrides
        let traits: Traits
    }

    /// - Parameter locales: The catalog's, which are costly to list again for each story.
    @MainActor
    package init(_ story: Story, in catalog: Catalog, locales: [String]) {
        // Nobody can mend a page that Storybox writes.
        guard !story.isGenerated else { return }
        var locales = locales
        if story.isFromInterfaceBuilder, let saved = Self.inspection(of: story, in: catalog) {
            triage = NibTriage(saved: saved, locales: locales)
            locales = locales.filter { locale in
                guard PseudoLocale(named: locale) == nil else { return false }
                return Self.inspection(of: story, in: catalog, locale: locale)?.differsInWords(from: saved) ?? true
            }
        }
        let sweep = Sweep(story, locales: locales)
        let first = inspect(story, in: catalog, traits: sweep.probes)
        let between = sweep.probes(below: Self.mildest(of: first).map(\.overrides))
        let sightings = Self.mildest(of: first + inspect(story, in: catalog, traits: between))

        // A view that moves when a layout adapts has a new path, but is the same to a reader.
        var earlier: [Sighting] = []
        for sighting in sightings where !earlier.contains(where: { Self.repeats(sighting, $0) }) {
            earlier.append(sighting)
        }
        var acceptances = story.acceptances
        if story.isFromInterfaceBuilder {
            let files = Set(earlier.compactMap(\.flaw.location?.file) + [story.location.file])
            let comments = files.sorted().map { NibComments(file: $0, in: catalog) }
            acceptances += comments.flatMap(\.acceptances)
            errors += comments.flatMap(\.errors)
        }
        let all = earlier.map { Self.finding($0, of: story, accepting: acceptances) }
        findings = (story.isFromInterfaceBuilder ? all.once { $0 } : all).sorted {
            ($0.fails ? 0 : 1, $0.location.file, $0.location.line) < (
                $1.fails ? 0 : 1, $1.location.file, $1.location.line
            )
        }
    }

    @MainActor
    private static func inspection(of story: Story, in catalog: Catalog, locale: String? = nil) -> Inspection? {
        catalog.playedDrafts(of: story, in: [TraitOverrides(locale: locale)]).drafts.first.flatMap(Inspection.init)
    }

    @MainActor
    private mutating func inspect(_ story: Story, in catalog: Catalog, traits: [TraitOverrides]) -> [Sighting] {
        guard !traits.isEmpty else { return [] }
        let (drafts, failure) = catalog.playedDrafts(of: story, in: traits)
        for error in drafts.flatMap(\.diagnostics) + [failure].compactMap({ $0 })
        where error.severity == .error && !errors.contains(error) {
            errors.append(error)
        }
        return Array(zip(traits, drafts)).mapInParallel { [triage] overrides, draft -> [Sighting] in
            guard let inspection = Inspection(draft) else { return [] }
            let original = overrides.direction == nil ? nil : drafts.first.flatMap(Inspection.init)
            let flaws = inspection.flaws + (original.map(inspection.unmirrored) ?? [])
            return (triage?.sift(flaws, in: inspection) ?? flaws).map {
                Sighting(flaw: $0, overrides: overrides, traits: draft.traits)
            }
        }.flatMap { $0 }
    }

    /// Each flaw once. One that is a note in mild traits and an error in others is the error.
    private static func mildest(of sightings: [Sighting]) -> [Sighting] {
        let all = Set(sightings.map(\.flaw.identity))
        var seen: Set<Flaw.Identity> = []
        return sightings.sorted { $0.overrides.isMilder(than: $1.overrides) }.filter {
            let identity = $0.flaw.identity
            let asError = Flaw.Identity(rule: identity.rule, subject: identity.subject, severity: .error)
            return (identity == asError || !all.contains(asError)) && seen.insert(identity).inserted
        }
    }

    private static func repeats(_ sighting: Sighting, _ earlier: Sighting) -> Bool {
        let (flaw, other) = (sighting.flaw, earlier.flaw)
        return flaw.message == other.message && flaw.location == other.location
            && flaw.identity.severity == other.identity.severity && flaw.identity.rule != .missingString
    }

    private static func finding(_ sighting: Sighting, of story: Story, accepting acceptances: [Acceptance]) -> Finding {
        let flaw = sighting.flaw
        let acceptance = acceptances.first {
            $0.rule == flaw.identity.rule && $0.id.map(flaw.ids.contains) ?? true
        }
        return Finding(
            rule: flaw.identity.rule, severity: flaw.identity.severity, message: flaw.message,
            location: flaw.location ?? story.location, path: flaw.path, traits: sighting.traits,
            overrides: sighting.overrides, acceptedBecause: acceptance?.reason, detail: flaw.detail)
    }
}
