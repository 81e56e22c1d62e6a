/// Colours markup, a line at a time.
struct XMLHighlighter {
    /// What the next character lies in.
    private enum Region: Equatable {
        case text, tagName, tag, comment
        case value(quote: Character)
    }

    /// The next few characters of a line, which have one role.
    private struct Lexeme {
        let role: HighlightedRun.Role
        let length: Int

        init(_ role: HighlightedRun.Role, length: Int = 1) {
            self.role = role
            self.length = length
        }
    }

    private var region: Region = .text

    /// Lines must be given in order.
    mutating func runs(in line: Substring) -> [HighlightedRun] {
        var runs: [HighlightedRun] = []
        var rest = line
        while let character = rest.first {
            let lexeme = nextLexeme(startingWith: character, in: rest)
            if runs.last?.role != lexeme.role { runs.append(HighlightedRun(text: "", role: lexeme.role)) }
            runs[runs.count - 1].text += rest.prefix(lexeme.length)
            rest = rest.dropFirst(lexeme.length)
        }
        return runs
    }

    private mutating func nextLexeme(startingWith character: Character, in rest: Substring) -> Lexeme {
        switch (region, character) {
        case (.comment, _): rest.hasPrefix("-->") ? enter(.text, with: Lexeme(.comment, length: 3)) : Lexeme(.comment)
        case (.text, "<") where rest.hasPrefix("<!--"): enter(.comment, with: Lexeme(.comment, length: 4))
        case (.text, "<"): enter(.tagName, with: Lexeme(.punctuation, length: rest.hasPrefix("</") ? 2 : 1))
        case (.text, _): Lexeme(.plain)
        case (.value(let quote), _): enter(character == quote ? .tag : region, with: Lexeme(.literal))
        case (_, ">"): enter(.text, with: Lexeme(.punctuation))
        case (_, "/"), (_, "="): Lexeme(.punctuation)
        case (_, "\""), (_, "'"): enter(.value(quote: character), with: Lexeme(.literal))
        case (.tagName, _): enter(character.isWhitespace ? .tag : .tagName, with: Lexeme(.name))
        case (.tag, _): Lexeme(.attribute)
        }
    }

    private mutating func enter(_ next: Region, with lexeme: Lexeme) -> Lexeme {
        region = next
        return lexeme
    }
}
