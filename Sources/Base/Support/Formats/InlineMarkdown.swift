/// The inline part of Markdown, which is all that SwiftUI's `Text` reads: emphasis, strikes, code and links.
package struct InlineMarkdown {
    /// A stretch of text with one set of marks.
    package struct Span: Equatable, Sendable {
        package var text: String
        package var isBold: Bool = false
        package var isItalic: Bool = false
        package var isStruck: Bool = false
        package var isCode: Bool = false
        package var link: String?
        /// Whether it is written as `^[…](inflect: true)`, so that its noun is to agree with its number.
        package var isInflected: Bool = false
    }

    /// Marks that may yet be closed: some of `*`, `_` or `~`, or one bracket.
    private struct Opener {
        let mark: Character
        /// The index of the span that holds the marks as text, until they are closed.
        let span: Int
        var count: Int
    }

    // Marks beyond these limits stay as they are written, so that no text takes long to read.
    private static let mostOpeners = 32
    private static let longestTarget = 2000

    private let characters: [Character]
    private var position = 0
    private var spans: [Span] = []
    private var openers: [Opener] = []

    /// Whether a text has any character that could be a mark.
    package static func mayHaveMarks(_ text: String) -> Bool { text.utf8.contains { "*_~`[\\".utf8.contains($0) } }

    /// The text without its marks, in stretches that differ from their neighbours.
    package static func spans(of text: String) -> [Span] {
        var reader = InlineMarkdown(characters: Array(text))
        while reader.position < reader.characters.count { reader.readNext() }
        return reader.spans.filter { !$0.text.isEmpty }.reduce(into: []) { joined, span in
            let isAlike = joined.last?.marks == span.marks
            if isAlike { joined[joined.count - 1].text += span.text } else { joined.append(span) }
        }
    }

    private init(characters: [Character]) {
        self.characters = characters
    }

    private subscript(index: Int) -> Character { characters.indices.contains(index) ? characters[index] : " " }

    private mutating func readNext() {
        switch self[position] {
        case "\\" where self[position + 1].isASCII && self[position + 1].isMarkdownPunctuation:
            position += 1
            take(1)
        case "`": readCode()
        case "*", "_", "~": readEmphasis()
        case "[": open("[", count: 1)
        case "^" where self[position + 1] == "[": open("^", count: 2)
        case "]": readTarget()
        default: take(max(1, characters[position...].prefix { !"\\`*_~[^]".contains($0) }.count))
        }
    }

    private mutating func take(_ count: Int) {
        spans.append(Span(text: String(characters[position..<position + count])))
        position += count
    }

    private mutating func open(_ mark: Character, count: Int) {
        if openers.count < Self.mostOpeners { openers.append(Opener(mark: mark, span: spans.count, count: count)) }
        take(count)
    }

    private func lengthOfRun(at index: Int) -> Int { characters[index...].prefix { $0 == characters[index] }.count }

    /// Code ends at the next run of as many backticks, and has no marks within it.
    private mutating func readCode() {
        let count = lengthOfRun(at: position)
        var end = position + count
        while end < min(characters.count, position + Self.longestTarget) {
            let run = lengthOfRun(at: end)
            if self[end] == "`", run == count {
                spans.append(Span(text: String(characters[position + count..<end]), isCode: true))
                position = end + count
                return
            }
            end += run
        }
        take(count)
    }

    /// CommonMark's rule: marks open if a word follows them closely, and close if one comes closely before them.
    private mutating func readEmphasis() {
        let mark = self[position]
        var count = lengthOfRun(at: position)
        let before = self[position - 1]
        let after = self[position + count]
        func touchesWord(_ near: Character, awayFrom far: Character) -> Bool {
            !near.isWhitespace && (!near.isMarkdownPunctuation || far.isWhitespace || far.isMarkdownPunctuation)
        }
        var canOpen = touchesWord(after, awayFrom: before)
        var canClose = touchesWord(before, awayFrom: after)
        // An underscore within a word is a part of it.
        if mark == "_", canOpen, canClose {
            canOpen = before.isMarkdownPunctuation
            canClose = after.isMarkdownPunctuation
        }

        while canClose, count > 0, let index = openers.lastIndex(where: { $0.mark == mark }) {
            let opener = openers[index]
            let used = min(2, count, opener.count)
            let style: WritableKeyPath<Span, Bool> = mark == "~" ? \.isStruck : used == 2 ? \.isBold : \.isItalic
            change(after: opener) { $0[keyPath: style] = true }
            spans[opener.span].text.removeLast(used)
            openers[index].count -= used
            openers.removeSubrange((used == opener.count ? index : index + 1)...)
            position += used
            count -= used
        }
        guard count > 0 else { return }
        if canOpen { open(mark, count: count) } else { take(count) }
    }

    /// The `](target)` that ends a link, or some attributes.
    private mutating func readTarget() {
        guard let index = openers.lastIndex(where: { "[^".contains($0.mark) }) else { return take(1) }
        let opener = openers.remove(at: index)
        let rest = characters[position...].prefix(Self.longestTarget)
        guard self[position + 1] == "(", let end = rest.firstIndex(of: ")") else { return take(1) }
        let target = String(characters[position + 2..<end])
        change(after: opener) { span in
            if opener.mark == "[" { span.link = target } else { span.isInflected = target.contains("inflect") }
        }
        spans[opener.span].text = ""
        openers.removeSubrange(index...)
        position = end + 1
    }

    private mutating func change(after opener: Opener, _ change: (inout Span) -> Void) {
        for index in opener.span + 1..<spans.count { change(&spans[index]) }
    }
}

extension InlineMarkdown.Span {
    fileprivate var marks: Self {
        var span = self
        span.text = ""
        return span
    }
}

extension Character {
    fileprivate var isMarkdownPunctuation: Bool { isPunctuation || isSymbol }
}
