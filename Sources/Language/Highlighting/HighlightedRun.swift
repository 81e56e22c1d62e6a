import StoryboxSupport

/// Some characters of a line of source that have one colour.
package struct HighlightedRun: Sendable {
    /// What the characters are, which decides their colour.
    package enum Role: String, Sendable {
        case plain, punctuation, comment, name, attribute, keyword, literal
    }

    package var text: String
    package let role: Role
}

extension SourceLanguage {
    /// Colours source lightly, and gives the runs of each line. It accepts any text, well formed or not.
    ///
    /// The lines are given together, since a tag, a string or a comment may span several.
    package func highlight(_ lines: [Substring]) -> [[HighlightedRun]] {
        switch self {
        case .swift:
            return SwiftHighlighter(lines).runs
        case .xml:
            var highlighter = XMLHighlighter()
            return lines.map { highlighter.runs(in: $0) }
        }
    }
}
