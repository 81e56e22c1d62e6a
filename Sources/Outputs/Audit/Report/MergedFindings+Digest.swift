import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// The short list that people read.
extension MergedFindings {
    /// A line for each cause, errors first.
    package var digest: [StoryFinding] { folded(by: \.causes) }

    /// A line for each place in the source, for a few findings that must all be mended.
    package var digestByPlace: [StoryFinding] { folded { _ in [] } }

    /// A finding joins the first line that has its place or one of its causes.
    private func folded(by causes: (StoryFinding) -> [Cause]) -> [StoryFinding] {
        var lines: [StoryFinding] = []
        var lineOfKey: [FoldKey: Int] = [:]
        let ranked = entries.sorted { $0.finding.rank < $1.finding.rank }
        let hasErrors = ranked.contains { $0.finding.rank < .note }
        for entry in ranked where entry.isWorthALine(besideErrors: hasErrors) {
            let place = FoldKey(.place(entry.finding.location), of: entry.finding)
            let keys = [place] + causes(entry).map { FoldKey($0, of: entry.finding) }
            if let line = keys.firstResult(of: { lineOfKey[$0] }) {
                lines[line].others += 1
                lines[line].filesOfOthers.insert(entry.finding.location.file)
                lineOfKey[place] = line
            } else {
                for key in keys { lineOfKey[key] = lines.count }
                lines.append(entry)
            }
        }
        return lines
    }
}

/// One decision that many findings can follow from.
private enum Cause: Hashable {
    case place(SourceLocation)
    /// The app as a whole has not taken up what the rule asks for, such as Dynamic Type.
    case habit
    /// One colour, whatever it is paired with. Dark mode needs a mend of its own.
    case color(String?, Appearance?)
    /// The same size, constraints or sort of control, wherever they are used.
    case value(String?)
    case file(String)
    /// The views of a document or a story were not made for larger text.
    case largerText(scope: String)
    /// They were not made for a smaller device, or for longer words.
    case traits(scope: String, device: Device?, isTranslated: Bool)
}

/// An error is never folded into a note, and only lacks of room are folded across rules.
private struct FoldKey: Hashable {
    let cause: Cause
    let rule: AuditRule?
    let rank: Finding.Rank
    /// Strings that no table has are a mistake each, although they may all be reported at the top of their story.
    let unknownKey: String?

    init(_ cause: Cause, of finding: Finding) {
        self.cause = cause
        rule = finding.isLackOfRoom ? nil : finding.rule
        rank = finding.rank
        unknownKey = finding.rule == .missingString && finding.flaw.evidence == nil ? finding.flaw.name : nil
    }
}

extension Finding {
    /// A control that is too small only under larger text was squeezed by its neighbours.
    fileprivate var isLackOfRoom: Bool { rule.isAboutRoom || (rule == .targetSize && overrides.enlargesText) }
}

extension MergedFindings.StoryFinding {
    /// An app has hundreds of notes, most of them doubtful, so they wait until its errors are mended.
    fileprivate func isWorthALine(besideErrors: Bool) -> Bool {
        switch finding.rank {
        case .failure, .loweredError: true
        case .note where story.comesFromApp: !besideErrors && (finding.rule.isAboutRoom || isSure)
        case .note: true
        case .accepted: false
        }
    }

    private var isSure: Bool { !story.isCompletedByCode && !finding.flaw.isInDoubt }

    fileprivate var causes: [Cause] {
        switch finding.rule {
        case .fixedFont, .missingString: [.habit]
        case .contrast: [.color(finding.flaw.signature, finding.overrides.appearance)]
        case .conflict: [.value(finding.flaw.signature)]
        case .targetSize where finding.isLackOfRoom: causesOfTooLittleRoom
        case .targetSize: [.file(finding.location.file), .value(finding.flaw.evidence)]
        case .missingLabel: [.value(finding.flaw.signature)]
        case .notMirrored, .ambiguous: [.file(finding.location.file)]
        case .truncated, .clipped, .overlap: causesOfTooLittleRoom
        }
    }

    private var causesOfTooLittleRoom: [Cause] {
        let overrides = finding.overrides
        let scope = story.sharesViews ? story.location.file : story.id
        guard overrides != TraitOverrides() else { return [] }
        // The previews of a view show it in several states, and each may fail at another of its lines.
        let scopes = story.origin.isFoundInApp ? [scope, finding.location.file] : [scope]
        let causes: [Cause] = scopes.map { scope in
            if overrides.enlargesText { return .largerText(scope: scope) }
            return .traits(scope: scope, device: overrides.device, isTranslated: overrides.locale != nil)
        }
        return causes + [finding.flaw.signature].compactMap { $0.map(Cause.value) }
    }
}
