import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// What a rule sees in one scene. The same flaw in many scenes becomes one `Finding`.
struct Flaw: Hashable, Sendable {
    /// The same for one flaw in every scene.
    struct Identity: Hashable {
        let rule: AuditRule
        /// What tells this flaw from others of its rule. It is usually the path of the view.
        let subject: String
        var severity: Finding.Severity
    }

    /// The view that another is drawn over.
    struct Overlapped: Hashable {
        let path: String
        var name: String
        let elementID: ElementID?
    }

    var identity: Identity
    var message: String
    /// Of the view that has the flaw, or of the view whose part has it.
    let path: String
    var location: SourceLocation?
    /// The ids of the view and of the views around it, by any of which the flaw can be accepted.
    var ids: [String]
    /// Which part of the view, or which string.
    var detail: String
    var beneath: Overlapped?
    /// What it is about, in words that hold no measurement: the view's title, a string's key or a constraint.
    var name: String
    var elementID: ElementID?
    /// The choice that breaks the rule, where several views can share it: two colours, a font, a size or a locale.
    var evidence: String?
    /// What other flaws with the same cause have too: the weaker of two colours, the constants of a conflict,
    /// the class of a control whose title is truncated, or the kind of one that has no label.
    var signature: String?
    /// By how many points a control is too small.
    var shortfall: Double = 0
    /// What `message` leaves out to stay short.
    var explanation: String?
    /// Whether the rule itself makes only a note of it, as it does of what stock iOS does too.
    var isMinor: Bool
    /// Whether it is a note because the app may not have it: it rests on a guess, or on traits that the app lacks.
    private(set) var isInDoubt: Bool

    /// - Parameter subject: What tells this flaw from others of its rule, if the view does not.
    init(
        _ rule: AuditRule, in view: SeenView, subject: String? = nil, isNote: Bool = false, isEstimated: Bool = false,
        evidence: String? = nil, _ message: String
    ) {
        let severity: Finding.Severity = isNote || isEstimated ? .note : .error
        identity = Identity(rule: rule, subject: subject ?? view.node.path, severity: severity)
        self.message = message
        self.evidence = evidence
        isMinor = isNote
        isInDoubt = isEstimated
        name = view.node.title
        elementID = view.elementID
        path = view.owner.path
        location = view.node.source
        ids = view.ids
        // A view with no id, such as a segment, has the location of the nearest view that has one. So it is told
        // from its siblings by the rest of its path.
        let steps = view.node.path.split(separator: "/").dropFirst()
        detail = steps.reversed().prefix { !$0.hasPrefix("#") }.joined(separator: "/")
    }

    /// With the name that its view has among these, so that the name does not depend on the language.
    func named(asIn views: [String: SeenView]) -> Flaw {
        guard let node = views[identity.subject]?.node, node.source == location else { return self }
        var named = self
        named.name = node.title
        if let other = beneath.flatMap({ views[$0.path] }) { named.beneath?.name = other.node.title }
        return named
    }

    /// As a note, since the app may not have it.
    var doubted: Flaw {
        var note = self
        note.identity.severity = .note
        note.isInDoubt = true
        return note
    }

    /// As a note that says why the app may not have it. One reason is enough.
    func doubted(because reason: String) -> Flaw {
        guard !isInDoubt else { return self }
        var note = doubted
        note.message += ", but " + reason
        return note
    }
}
