import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// Something wrong with a story, with the mildest traits that show it.
package struct Finding: Hashable, Sendable {
    package enum Severity: String, Sendable {
        /// What stock iOS does too, or what rests on an estimate. It fails nothing.
        case note
        case error
    }

    package let rule: AuditRule
    package private(set) var severity: Severity
    package let message: String
    package let location: SourceLocation
    /// The view's path in the scene that `overrides` give.
    package let path: String
    package let traits: Traits
    /// What has to change from the story's own traits.
    package let overrides: TraitOverrides
    /// The story's reason, if it accepts this.
    package let acceptedBecause: String?
    /// Whether it would be an error, were it not for `storybox.json` or for being in a preview that is excused.
    private(set) var isLowered: Bool = false
    /// As it was seen in those traits.
    let flaw: Flaw

    package var fails: Bool { severity == .error && acceptedBecause == nil }
    /// The whole of a message that was shortened to fit on a line.
    package var explanation: String? { flaw.explanation }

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

extension Finding {
    init(_ sighting: Sighting, in story: Story, accepting acceptances: [Acceptance]) {
        let flaw = sighting.flaw
        let acceptance = acceptances.first { acceptance in
            let coversView = acceptance.id.map(flaw.ids.contains) ?? true
            return acceptance.rule == flaw.identity.rule && coversView
        }
        self.init(
            rule: flaw.identity.rule, severity: flaw.identity.severity, message: flaw.message,
            location: flaw.location ?? story.location, path: flaw.path, traits: sighting.traits,
            overrides: sighting.overrides, acceptedBecause: acceptance?.reason, flaw: flaw)
    }

    /// With the severity that a team has chosen for its rule. What is in doubt stays a note.
    func graded(_ level: AuditSettings.Level?) -> Finding {
        var graded = self
        if level == .error, !flaw.isInDoubt { graded.severity = .error }
        if level == .note, severity == .error {
            graded.severity = .note
            graded.isLowered = true
        }
        return graded
    }

    /// Those that fail come first, and then the order is that of the source.
    func precedesInSource(_ other: Finding) -> Bool {
        guard fails == other.fails else { return fails }
        return (location.file, location.line) < (other.location.file, other.location.line)
    }
}
