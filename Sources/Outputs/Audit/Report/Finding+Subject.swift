import StoryboxDesign
import StoryboxStory
import StoryboxSupport

extension Finding {
    /// What a finding is about, whichever story it is seen in.
    struct Subject: Hashable {
        /// Nil for any of the rules about room, in an app's own views. Text that is truncated, then cut off and then
        /// runs into its neighbour has a single flaw.
        let rule: AuditRule?
        /// Nil for a string, which is missing from a table and not from the place that uses it.
        let location: SourceLocation?
        /// What tells it from others at that location.
        let detail: String?
        let isAccepted: Bool
    }

    func subject(in story: Story) -> Subject {
        let isInDocument = flaw.elementID?.isGenerated == true
        // One line of Swift or of a component shows many texts. They share its font and colours, but not its room.
        let isOfStyle = [.fixedFont, .contrast, .conflict].contains(rule)
        let detail = isInDocument ? flaw.detail : (isOfStyle ? flaw.evidence : flaw.name)
        return Subject(
            rule: rule.isAboutRoom && story.comesFromApp ? nil : rule,
            location: rule == .missingString && !isInDocument ? nil : location, detail: detail,
            isAccepted: acceptedBecause != nil)
    }

    /// How much it matters. Earlier cases matter more.
    enum Rank: Comparable {
        case failure, loweredError, note, accepted
    }

    var rank: Rank {
        if acceptedBecause != nil { return .accepted }
        if fails { return .failure }
        return isLowered ? .loweredError : .note
    }

    /// A failure comes before a note, and what mild traits show before what only harsh ones do.
    func isMorePressing(than other: Finding) -> Bool {
        if rank != other.rank { return rank < other.rank }
        if overrides.harshness != other.overrides.harshness { return overrides.isMilder(than: other.overrides) }
        return rule.order < other.rule.order
    }

    /// Failures come first. Within those and within notes: room by the mildness of its traits, then each other rule.
    func isListed(before other: Finding) -> Bool {
        if rank != other.rank { return rank < other.rank }
        if rule.isAboutRoom != other.rule.isAboutRoom { return rule.isAboutRoom }
        if !rule.isAboutRoom, rule != other.rule { return rule.order < other.rule.order }
        if overrides.harshness != other.overrides.harshness { return overrides.isMilder(than: other.overrides) }
        return precedesInSource(other)
    }
}

extension [Finding] {
    /// Keeps the most pressing finding of each subject.
    func worstOfEachView(in story: Story) -> [Finding] {
        var seen: Set<Finding.Subject> = []
        return sorted { $0.isMorePressing(than: $1) }.filter { seen.insert($0.subject(in: story)).inserted }
    }
}

extension AuditRule {
    /// Whether breaking it means that something has too little room.
    package var isAboutRoom: Bool { [.truncated, .clipped, .overlap].contains(self) }

    fileprivate var order: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
