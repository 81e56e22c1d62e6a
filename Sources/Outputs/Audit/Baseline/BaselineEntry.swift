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
    /// Other texts that the same line of source shows, by which it is still known when the first has gone.
    var otherNames: [String] = []
    /// The id of the view, and which part of it. Where there is one, the name is only for people to read.
    let id: String?
    let condition: Condition
    /// Whether the rule itself makes only a note of it, whatever `storybox.json` says.
    let isMinor: Bool
    /// It tells the flaw from a new error of the same name. A doubt that ends makes nothing new, since a later
    /// Storybox may know more of the same code.
    let isInDoubt: Bool

    /// Whether both are about the same thing, however bad it is.
    func isAbout(_ flaw: BaselineEntry) -> Bool {
        // A string is missing from a table, whichever file is the first to use it.
        guard rule == flaw.rule, file == flaw.file || rule == .missingString else { return false }
        return id == nil ? name == flaw.name || otherNames.contains(flaw.name) : id == flaw.id
    }

    /// Whether the flaw is this one, just as it was.
    func isSame(as flaw: BaselineEntry) -> Bool {
        var plain = self
        plain.otherNames = []
        return plain == flaw
    }

    /// Whether the flaw is this one, and has got no worse.
    func covers(_ flaw: BaselineEntry) -> Bool {
        isAbout(flaw) && flaw.condition.mildness >= condition.mildness && (flaw.isMinor || !isMinor)
    }
}

extension [MergedFindings.StoryFinding] {
    /// More would make a line of the file hard to read.
    private static let mostOtherNames = 5

    /// The ways in which these findings of one flaw can be known. They differ where stories show one view with
    /// different text.
    var spellings: [BaselineEntry] {
        let worst = map { BaselineEntry.Condition($0.finding.overrides) }.min { $0.mildness < $1.mildness }
        let isMinor = allSatisfy(\.finding.flaw.isMinor)
        let isInDoubt = allSatisfy(\.finding.flaw.isInDoubt)
        let entries = map { found in
            BaselineEntry(
                file: found.finding.location.file, rule: found.finding.rule, name: found.lastingName,
                id: found.lastingID, condition: worst ?? .ownTraits, isMinor: isMinor, isInDoubt: isInDoubt)
        }
        return entries.withoutRepeats()
    }

    /// What is written for these findings of one flaw.
    var baselineEntry: BaselineEntry? {
        guard var entry = spellings.first else { return nil }
        guard entry.id == nil else { return entry }
        let others = Set(map(\.lastingName)).subtracting([entry.name])
        entry.otherNames = [String](others.sorted().prefix(Self.mostOtherNames))
        return entry
    }
}

// An overlap is known by both of its views, whichever is on top.
extension MergedFindings.StoryFinding {
    fileprivate var lastingName: String {
        let flaw = finding.flaw
        return [flaw.name, flaw.beneath?.name].compactMap(\.self).sorted().joined(separator: " and ")
    }

    fileprivate var lastingID: String? {
        let flaw = finding.flaw
        guard let id = flaw.elementID, isLasting(id), finding.rule != .missingString else { return nil }
        guard let beneath = flaw.beneath else { return flaw.detail.isEmpty ? id.text : "\(id.text)/\(flaw.detail)" }
        guard let other = beneath.elementID, isLasting(other) else { return nil }
        return [id.text, other.text].sorted().joined(separator: " and ")
    }

    /// In Swift, an id is often that of a row's sample data, or a count of its siblings.
    private func isLasting(_ id: ElementID) -> Bool { id.isGenerated || story.origin == .markup }
}
