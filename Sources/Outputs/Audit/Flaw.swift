import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// What a rule sees in one scene. The same flaw in many scenes becomes one `Finding`.
struct Flaw: Sendable {
    /// The same for one flaw in every scene.
    struct Identity: Hashable {
        let rule: AuditRule
        /// What tells this flaw from others of its rule. It is usually the path of the view.
        let subject: String
        var severity: Finding.Severity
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
    /// The path of the view that this one overlaps.
    var pathBeneath: String?

    /// - Parameter subject: What tells this flaw from others of its rule, if the view does not.
    init(_ rule: AuditRule, in view: SeenView, subject: String? = nil, isNote: Bool = false, _ message: String) {
        identity = Identity(rule: rule, subject: subject ?? view.node.path, severity: isNote ? .note : .error)
        self.message = message
        path = view.owner.path
        location = view.node.source
        ids = view.ids
        // A view with no id, such as a segment, has the location of the nearest view that has one. So it is told
        // from its siblings by the rest of its path.
        let steps = view.node.path.split(separator: "/").dropFirst()
        detail = steps.reversed().prefix { !$0.hasPrefix("#") }.joined(separator: "/")
    }
}
