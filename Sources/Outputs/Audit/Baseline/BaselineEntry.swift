import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// One flaw that a team knows of. It holds no line and no measurement, so that it outlasts edits around it.
package struct BaselineEntry: Hashable, Sendable {
    /// What it takes to see a flaw. Earlier cases take less, and so are worse.
    enum Condition: String, CaseIterable, Sendable {
        case ownTraits = "always"
        case otherTraits = "in other traits"
        case largerText = "in larger text"

        fileprivate init(_ overrides: TraitOverrides) {
            if overrides.enlargesText {
                self = .largerText
            } else {
                self = overrides == TraitOverrides() ? .ownTraits : .otherTraits
            }
        }

        fileprivate var mildness: Int { Self.allCases.firstIndex(of: self) ?? 0 }
    }

    package let file: String
    package let rule: AuditRule
    /// The view's title in the story's own traits, a string's key or a constraint.
    package let name: String
    /// The id of the view, and which part of it. Where there is one, the name is only for people to read.
    let id: String?
    let condition: Condition
    /// Whether the rule itself makes only a note of it, whatever `storybox.json` says.
    let isMinor: Bool

    /// Whether both are about the same thing, however bad it is.
    func isAbout(_ flaw: BaselineEntry) -> Bool {
        // A string is missing from a table, whichever file is the first to use it.
        guard rule == flaw.rule, file == flaw.file || rule == .missingString else { return false }
        return id == nil ? name == flaw.name : id == flaw.id
    }

    /// Whether the flaw is this one, and has got no worse.
    func covers(_ flaw: BaselineEntry) -> Bool {
        isAbout(flaw) && flaw.condition.mildness >= condition.mildness && (flaw.isMinor || !isMinor)
    }
}

extension [MergedFindings.StoryFinding] {
    /// The ways in which these findings of one flaw can be recorded. They differ where stories show one view with
    /// different text. The first is the one that is written.
    var baselineEntries: [BaselineEntry] {
        let worst = map { BaselineEntry.Condition($0.finding.overrides) }.min { $0.mildness < $1.mildness }
        let isMinor = allSatisfy(\.finding.flaw.isMinor)
        let entries = map { found in
            BaselineEntry(
                file: found.finding.location.file, rule: found.finding.rule, name: found.finding.flaw.name,
                id: found.lastingID, condition: worst ?? .ownTraits, isMinor: isMinor)
        }
        return entries.withoutRepeats()
    }
}

extension MergedFindings.StoryFinding {
    fileprivate var lastingID: String? {
        let flaw = finding.flaw
        guard let id = flaw.elementID, finding.rule != .missingString else { return nil }
        // In Swift, an id is often that of a row's sample data, or a count of its siblings.
        guard id.isGenerated || story.origin == .markup else { return nil }
        return flaw.detail.isEmpty ? id.text : "\(id.text)/\(flaw.detail)"
    }
}
