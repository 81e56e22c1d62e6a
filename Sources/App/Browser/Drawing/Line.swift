import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing

/// Styled text for one row, in logical order.
struct Line {
    /// A stretch of text in one style.
    struct StyledText {
        var text: String
        var style: CellStyle
    }

    /// The most characters of a story's text that a pane quotes, since wrapping a whole page of it would be slow.
    static let longestExcerpt: Int = 200

    private(set) var spans: [StyledText] = []

    init() {}

    init(_ text: String, _ style: CellStyle = .plain) {
        append(text, style)
    }

    static func spaces(_ count: Int) -> Line { Line(String(repeating: " ", count: max(0, count))) }

    /// A count to follow a label. It is empty for 0.
    static func badge(_ count: Int, style: CellStyle) -> Line { count > 0 ? Line(" \(count)", style) : Line() }

    /// Text in one of the story's colours, as that colour looks over `backdrop`.
    static func swatch(_ text: String, color: RGBA, over backdrop: RGBA) -> Line {
        Line(text, CellStyle(foreground: CellColor(color.over(backdrop))))
    }

    var width: Int { spans.reduce(0) { $0 + $1.text.cellWidth } }

    mutating func append(_ text: String, _ style: CellStyle) {
        if spans.last?.style == style {
            spans[spans.count - 1].text += text
        } else if !text.isEmpty {
            spans.append(StyledText(text: text, style: style))
        }
    }

    static func + (head: Line, tail: Line) -> Line {
        var joined = head
        for span in tail.spans { joined.append(span.text, span.style) }
        return joined
    }

    func padded(to columns: Int) -> Line { self + .spaces(columns - width) }

    /// The same text, all in one style.
    func styled(_ style: CellStyle) -> Line { Line(spans.map(\.text).joined(), style) }

    /// Ends with an ellipsis if it is too long.
    func truncated(to columns: Int) -> Line {
        guard width > columns else { return self }
        guard columns >= 1 else { return Line() }
        let all = letters
        let kept = all.prefix(Self.count(of: all, fitting: columns - 1))
        return Line(kept) + Line("…", kept.last?.style ?? .muted)
    }

    /// Breaks at spaces where it can. Rows after the first are indented.
    func wrapped(to columns: Int, indent: Int = 0) -> [Line] {
        guard width > columns, columns > 0 else { return [self] }
        var rows: [Line] = []
        var rest = letters[...]
        while let firstWord = rest.firstIndex(where: { $0.character != " " }) {
            let margin = rows.isEmpty ? 0 : min(indent, columns / 2)
            // A row takes at least one letter, even one that is too wide for it.
            var end = rest.startIndex + max(1, Self.count(of: rest, fitting: columns - margin))
            if end < rest.endIndex, firstWord < end {
                let space = rest[firstWord...end].lastIndex { $0.character == " " }
                // A place in a file breaks before its line number, and not within that.
                end = space ?? rest[(firstWord + 1)...end].lastIndex { $0.character == ":" } ?? end
            }
            rows.append(.spaces(margin) + Line(rest[..<end]))
            rest = rest[end...].drop { $0.character == " " }
        }
        return rows
    }

    /// The last row takes all that is left, and ends with an ellipsis if that is too long.
    func wrapped(to columns: Int, indent: Int = 0, atMost count: Int) -> [Line] {
        let rows = wrapped(to: columns, indent: indent)
        guard rows.count > count, count > 0 else { return Array(rows.prefix(max(0, count))) }
        let rest = rows[count...].map { Line($0.letters.drop { $0.character == " " }) }
        return rows[..<(count - 1)] + [([rows[count - 1]] + rest).joined(separator: Line(" ")).truncated(to: columns)]
    }

    typealias Letter = (character: Character, style: CellStyle)

    private var letters: [Letter] { spans.flatMap { span in span.text.map { ($0, span.style) } } }

    init(_ letters: ArraySlice<Letter>) {
        for letter in letters { append(String(letter.character), letter.style) }
    }

    /// How many of the first letters fit.
    static func count(of letters: some Sequence<Letter>, fitting width: Int) -> Int {
        var used = 0
        var count = 0
        for letter in letters {
            used += String(letter.character).cellWidth
            if used > width { break }
            count += 1
        }
        return count
    }
}

extension [Line] {
    /// Their width when they are written side by side.
    var totalWidth: Int { reduce(0) { $0 + $1.width } }

    func joined(separator: Line) -> Line { dropFirst().reduce(first ?? Line()) { $0 + separator + $1 } }
}

extension Substring {
    /// As much of the end as fits.
    /// - Parameter characters: The most that are looked at, so that a long paste is not measured again and again.
    func suffix(fittingCells cells: Int, characters: Int) -> Substring {
        var end = suffix(Swift.max(0, characters))
        while end.cellWidth > Swift.max(0, cells) { end.removeFirst() }
        return end
    }
}
