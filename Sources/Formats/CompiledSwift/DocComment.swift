import StoryboxStory
import StoryboxSupport

/// A doc comment's prose, and the story's attributes that it gives in lines such as `- Tags: stable`.
package struct DocComment {
    /// In the order written, with their names in lower case.
    package private(set) var attributes: [(name: String, value: String)] = []
    package let prose: String

    package init(_ lines: [String]) {
        var proseLines: [String] = []
        for line in lines {
            let parts = line.removingPrefix("- ")?.split(separator: ":", maxSplits: 1) ?? []
            if parts.count == 2, Story.attributeNames.contains(parts[0].lowercased()) {
                attributes.append((name: parts[0].lowercased(), value: parts[1].trimmed))
            } else {
                proseLines.append(line)
            }
        }
        prose = proseLines.joined(separator: " ").trimmed
    }
}
