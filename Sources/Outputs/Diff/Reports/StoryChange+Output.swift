import StoryboxChanges
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

extension StoryChange {
    /// A heading, and what changed in each group of variants.
    package var lines: [String] {
        ["\(status.rawValue) \(story.id.printable)"] + groups.lines().map { "  " + $0 }
    }

    // Other programs read this. Fields may be added, never changed.
    package var json: JSONOutput {
        let changes = groups.map { group in
            JSONOutput.object([
                ("variants", .array(group.variants.map(JSONOutput.string))),
                ("causes", .array(group.changes.causes.map { .string($0.sentence) })),
                ("followers", .int(group.changes.followerCount)),
            ])
        }
        return .object([
            ("story", .string(story.id)), ("status", .string(status.rawValue)), ("file", .string(story.location.file)),
            ("line", .int(story.location.line)), ("variants", .array(variants.map(JSONOutput.string))),
            ("changes", .array(changes)),
        ])
    }

    /// The first scenes in cells, side by side. Empty if they look alike there, as when only a colour has changed.
    var drawing: [String] {
        let before = scenes.first?.before.map { Preview($0).canvas.lines }
        let after = scenes.first?.after.map { Preview($0).canvas.lines }
        guard let before, let after else { return before ?? after ?? [] }
        return before == after ? [] : sideBySide(["before"] + before, ["after"] + after)
    }
}
