import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// A flaw, with the traits in which it was seen.
struct Sighting: Sendable {
    var flaw: Flaw
    /// How those traits differ from the story's own.
    let overrides: TraitOverrides
    let traits: Traits
}

extension [Sighting] {
    /// Gives a flaw one severity in all the traits that make no difference to it. Otherwise the error would be
    /// reported and not the note, and its traits would be blamed for a flaw that is there without them.
    var withSettledSeverities: [Sighting] {
        let errors = filter { $0.flaw.identity.severity == .error }
        let failingColorings = Set(errors.compactMap(\.flaw.coloring))
        let doubtedTraits = Dictionary(grouping: filter(\.flaw.isInDoubt), by: \.flaw.coloring)
            .mapValues { Set($0.map(\.overrides)) }
        let byIdentity = Dictionary(grouping: self, by: \.flaw.identity)
        return map { sighting in
            var settled = sighting
            if let coloring = sighting.flaw.coloring {
                guard failingColorings.contains(coloring) else { return sighting }
                let isDoubted = doubtedTraits[coloring]?.contains { $0.leads(to: sighting.overrides) } ?? false
                // Colours that stay the same in dark mode only happen to look like the system's.
                settled.flaw = isDoubted ? sighting.flaw.doubted : sighting.flaw.asError
            } else if sighting.flaw.identity.severity == .error {
                var asNote = sighting.flaw.identity
                asNote.severity = .note
                if byIdentity[asNote]?.contains(where: sighting.addsNothing) == true { settled.flaw.identity = asNote }
            }
            return settled
        }
    }

    /// Each flaw once, in the mildest traits that show it. One that is an error in any traits is kept as that error.
    var mildest: [Sighting] {
        let all = Set(map(\.flaw.identity))
        var seen: Set<Flaw.Identity> = []
        return sorted { $0.overrides.isMilder(than: $1.overrides) }.filter { sighting in
            let identity = sighting.flaw.identity
            var asError = identity
            asError.severity = .error
            let isWorseElsewhere = identity != asError && all.contains(asError)
            return !isWorseElsewhere && seen.insert(identity).inserted
        }
    }

    /// A view that moves when a layout adapts has a new path, but its flaw is the same one to a reader.
    var withoutRepeats: [Sighting] {
        var seen: Set<Flaw.Telling> = []
        // A missing string is another flaw in each locale, although its message is the same.
        return filter { seen.insert($0.flaw.telling).inserted || $0.flaw.identity.rule == .missingString }
    }
}

extension Sighting {
    /// Whether the same flaw shows with only some of its traits, and is no better there.
    fileprivate func addsNothing(to milder: Sighting) -> Bool {
        milder.overrides.leads(to: overrides) && flaw.shortfall <= milder.flaw.shortfall
    }
}

extension Flaw {
    /// What a reader takes from a flaw.
    fileprivate struct Telling: Hashable {
        let rule: AuditRule
        let words: [String]
        let location: SourceLocation?
        let severity: Finding.Severity
    }

    /// Larger text changes the numbers in a message on contrast or size, but not what is wrong.
    fileprivate var telling: Telling {
        let words =
            switch identity.rule {
            case .contrast: [name, evidence ?? ""]
            case .targetSize: [name]
            default: [message]
            }
        return Telling(rule: identity.rule, words: words, location: location, severity: identity.severity)
    }

    /// The colours of one element's text.
    fileprivate struct Coloring: Hashable {
        let location: SourceLocation?
        let colors: String?
    }

    fileprivate var asError: Flaw {
        var error = self
        error.identity.severity = .error
        error.isMinor = false
        return error
    }

    fileprivate var coloring: Coloring? {
        identity.rule == .contrast ? Coloring(location: location, colors: evidence) : nil
    }
}
