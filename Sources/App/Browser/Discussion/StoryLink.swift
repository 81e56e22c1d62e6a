import StoryboxSupport

/// What a guest adds to `ssh` to open one story, such as `Controls/Button/Filled --dark --size xxxl`.
///
/// It is only ever split into words, by `words(in:)`. No shell sees it on the host.
package struct StoryLink {
    /// In bytes.
    package static let longest: Int = 8 << 10

    /// As the host receives it.
    package let text: String

    package init(to state: SavedState) {
        // The story is all the words before the first option, so single spaces in its id need no quotes.
        let parts = state.storyID.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
        let isPlain = parts.allSatisfy { !$0.hasPrefix("-") && Self.quoted($0) == $0 }
        let story = isPlain ? state.storyID : Self.inQuotes(state.storyID)
        text = ([story] + state.options.map(Self.quoted)).joined(separator: " ")
    }

    /// As one argument of `ssh`, in the guest's shell.
    package var argument: String { text.shellQuoted }

    /// Splits at white space. Quotes keep spaces, and a backslash within double quotes keeps the next character.
    /// Nothing else has a meaning. The result is nil if a quote is never closed.
    package static func words(in text: String) -> [String]? {
        var words: [String] = []
        var word: String.UnicodeScalarView?
        var rest = text.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            // An apostrophe within a word, as in `Don't`, opens no quote.
            if scalar == "\"" || (scalar == "'" && (word == nil || word?.last == "=")) {
                guard let inner = takeQuoted(from: &rest, until: scalar) else { return nil }
                word = (word ?? String.UnicodeScalarView()) + inner
            } else if scalar.properties.isWhitespace {
                if let word { words.append(String(word)) }
                word = nil
            } else {
                word = (word ?? String.UnicodeScalarView()) + [scalar]
            }
        }
        return words + [word].compactMap { $0.map(String.init) }
    }

    private static func takeQuoted(from rest: inout Substring.UnicodeScalarView, until quote: Unicode.Scalar)
        -> [Unicode.Scalar]?
    {
        var inner: [Unicode.Scalar] = []
        while let scalar = rest.popFirst() {
            if scalar == quote { return inner }
            let isEscape = quote == "\"" && scalar == "\\"
            inner.append(isEscape ? rest.popFirst() ?? scalar : scalar)
        }
        return nil
    }

    private static func quoted(_ word: String) -> String {
        let needsQuotes = word.unicodeScalars.contains { $0.properties.isWhitespace || $0 == "\"" || $0 == "'" }
        return word.isEmpty || needsQuotes ? inQuotes(word) : word
    }

    private static func inQuotes(_ word: String) -> String {
        "\"" + word.unicodeScalars.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : String($0) }.joined() + "\""
    }
}
