import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxSystem

/// Something wrong with a story, with the mildest traits that show it.
package struct Finding: Hashable, Sendable {
    package enum Severity: String, Sendable {
        /// What stock iOS does too, or what rests on an estimate. It fails nothing.
        case note
        case error
    }

    package let rule: AuditRule
    package let severity: Severity
    package let message: String
    package let location: SourceLocation
    /// The view's path in the scene that `overrides` give.
    package let path: String
    package let traits: Traits
    /// What has to change from the story's own traits.
    package let overrides: TraitOverrides
    /// The story's reason, if it accepts this.
    package let acceptedBecause: String?
    /// What tells it from others of its rule at its location, in any story.
    let detail: String

    package var fails: Bool { severity == .error && acceptedBecause == nil }

    /// Such as `from xl, in German`; nil if the story's own traits show it.
    package var circumstances: String? {
        let words = [
            overrides.textSize.map { "\($0 == .xs ? "at" : "from") \($0.rawValue)" },
            overrides.device.map { "on \($0.name)" },
            overrides.locale.map { "in \($0.localeName)" },
            overrides.direction.map { $0 == .rightToLeft ? "right to left" : "left to right" },
            overrides.appearance.map { "in \($0.rawValue) mode" },
        ].compactMap { $0 }
        return words.isEmpty ? nil : words.joined(separator: ", ")
    }

    /// The message and its circumstances.
    package var summary: String { message + (circumstances.map { " (\($0))" } ?? "") }
}

/// What a rule sees in one scene.
struct Flaw: Sendable {
    /// The same for one flaw in every scene.
    struct Identity: Hashable {
        let rule: AuditRule
        let subject: String
        var severity: Finding.Severity
    }

    var identity: Identity
    let message: String
    let path: String
    var location: SourceLocation?
    /// Those of the view and the views around it.
    var ids: [String]
    /// Which part of the view, or which string.
    var detail: String
    /// Of the view that this one overlaps.
    var pathBeneath: String?

    /// - Parameter subject: What tells this flaw from others of its rule, if the view does not.
    init(_ rule: AuditRule, in view: SeenView, subject: String? = nil, isNote: Bool = false, _ message: String) {
        identity = Identity(rule: rule, subject: subject ?? view.node.path, severity: isNote ? .note : .error)
        self.message = message
        (path, location, ids) = (view.owner.path, view.node.source, view.ids)
        // A view with no id, such as a segment, has the location of the nearest that has one.
        let steps = view.node.path.split(separator: "/").dropFirst()
        detail = steps.reversed().prefix { !$0.hasPrefix("#") }.joined(separator: "/")
    }
}
