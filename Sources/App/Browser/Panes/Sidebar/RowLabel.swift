import StoryboxCanvas
import StoryboxSupport

/// A name in the sidebar, letter by letter, so that it keeps its highlights as it is shortened.
struct RowLabel {
    /// Endings that many names share. Shortening in the middle would keep these, and lose what tells the names apart.
    private static let abbreviations: [(long: String, short: String)] = [
        ("CollectionViewController", "VC"), ("TableViewController", "VC"), ("ViewController", "VC"),
        ("Controller", "Ctrl"), ("CollectionViewCell", "Cell"), ("TableViewCell", "Cell"),
    ]

    private var letters: [Line.Letter] = []

    init(_ text: String, _ style: CellStyle) {
        append(text, style)
    }

    var count: Int { letters.count }
    var line: Line { Line(letters[...]) }

    mutating func append(_ text: String, _ style: CellStyle) { letters += text.map { ($0, style) } }

    /// Underlines the letters at these offsets.
    mutating func highlight(_ offsets: some Sequence<Int>) {
        // Letters that join or run from right to left must stay in one piece.
        guard String(letters.map(\.character)).startsRightToLeft != true else { return }
        var style = CellStyle.changed
        style.attributes.insert(.underline)
        for offset in offsets where letters.indices.contains(offset) { letters[offset].style = style }
    }

    /// If it is too long, it keeps its start and its end, with an ellipsis between them.
    func shortened(to width: Int) -> Line {
        guard line.width > width else { return line }
        let short = abbreviated
        guard short.line.width > width else { return short.line }
        guard width >= 1 else { return Line() }
        let tail = Line(short.ending(near: width / 2, atMost: width - 1))
        let head = short.letters.prefix(Line.count(of: short.letters, fitting: width - tail.width - 1))
        return Line(head) + Line("…", head.last?.style ?? .muted) + tail
    }

    /// The last letters, about as wide as is wanted. They read better from the start of a word, if one is near.
    private func ending(near wanted: Int, atMost limit: Int) -> ArraySlice<Line.Letter> {
        let earliest = count - Line.count(of: letters.reversed(), fitting: limit)
        let plain = max(earliest, count - Line.count(of: letters.reversed(), fitting: wanted))
        let nearby = [0, -1, 1, -2, 2].map { plain + $0 }.filter { $0 >= earliest }
        return letters[(nearby.first(where: startsWord) ?? plain)...]
    }

    private func startsWord(at offset: Int) -> Bool {
        guard offset > 0, offset < count else { return false }
        let before = letters[offset - 1].character
        return before == " " || before == "/" || (before.isLowercase && letters[offset].character.isUppercase)
    }

    /// As much as fits, starting late enough for the letters in `range` to be seen.
    func excerpt(showing range: Range<Int>, width: Int) -> Line {
        let end = min(range.upperBound, letters.count)
        // An ellipsis may be needed at either end.
        let earliest = end - Line.count(of: letters[..<end].reversed(), fitting: width - 2)
        guard earliest > 0, line.width > width else { return line.truncated(to: width) }
        let latest = min(range.lowerBound, end)
        let wordStart = (min(earliest, latest)..<latest).first { $0 > 0 && letters[$0 - 1].character == " " } ?? latest
        let ellipsis = Line(wordStart > 0 ? "…" : "", .faint)
        return (ellipsis + Line(letters[wordStart...])).truncated(to: width)
    }

    private var abbreviated: RowLabel {
        let characters = letters.map(\.character)
        // A number may follow the name.
        let end = characters.lastIndex { !$0.isNumber && $0 != " " }.map { $0 + 1 } ?? 0
        let name = String(characters[..<end])
        guard let (long, short) = Self.abbreviations.first(where: { name.hasSuffix($0.long) }) else { return self }
        // All that a class of UIKit has to say is in its ending.
        let start = end - long.count
        guard start > 0, !name.hasPrefix("UI") else { return self }
        var label = self
        let style = letters[end - 1].style
        label.letters.replaceSubrange(start..<end, with: short.map { ($0, style) })
        return label
    }
}
