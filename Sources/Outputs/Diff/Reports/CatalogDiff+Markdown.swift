import StoryboxChanges
import StoryboxSupport

extension CatalogDiff {
    /// GitHub refuses a comment of more than 65,536 characters.
    private static let longestComment = 60_000
    private static let mostSentences = 5

    /// A comment for a pull request. All that comes from the project is in code, where it can mention nobody.
    package var markdown: String {
        let heading = "### Storybox: " + summary.dropLast(revision.name.count) + revision.name.asCode
        let notes = caveats.map { "> " + $0.asCode }
        var room = Self.longestComment - (heading + notes.joined()).utf8.count
        func fits(_ text: String) -> Bool {
            guard text.utf8.count < room else { return false }
            room -= text.utf8.count + 1
            return true
        }

        // The words of every story come first, and pictures take what room is left.
        var items = Array(changes.map(Self.item).prefix(while: fits))
        for index in items.indices {
            guard let picture = Self.picture(of: changes[index]) else { continue }
            guard fits(picture) else { break }
            items[index] += picture
        }
        let unlisted = changes.count - items.count
        if unlisted > 0 { items.append("- and \(unlisted.counting("more story", "more stories"))") }
        return ([heading, items.joined(separator: "\n")] + notes).filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    private static func item(for change: StoryChange) -> String {
        let groups = change.groups.flatMap { group in
            let sentences = group.sentences(atMost: mostSentences).map { "    - " + $0.asCode }
            return ["  - in " + group.variants.map(\.asCode).joined(separator: ", ")] + sentences
        }
        return (["- **\(change.status.rawValue.capitalizingFirst)** \(change.story.id.asCode)"] + groups)
            .joined(separator: "\n")
    }

    private static func picture(of change: StoryChange) -> String? {
        let lines = change.drawing
        guard !lines.isEmpty else { return nil }
        let fence = lines.joined(separator: "\n").fence(atLeast: 3)
        let title = change.status == .changed ? "Before and after" : "Picture"
        let block =
            ["", "", "<details><summary>\(title)</summary>", "", fence] + lines + [fence, "", "</details>", ""]
        return block.map { $0.isEmpty ? "" : "  " + $0 }.joined(separator: "\n")
    }
}

extension String {
    /// The spaces keep a backtick at either end from joining the fence, and Markdown drops them.
    fileprivate var asCode: String {
        let fence = fence(atLeast: 1)
        return fence.count == 1 ? fence + printable + fence : "\(fence) \(printable) \(fence)"
    }

    /// More backticks than this text has in a row.
    fileprivate func fence(atLeast least: Int) -> String {
        let longest = utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
        return String(repeating: "`", count: Swift.max(least, longest + 1))
    }
}
