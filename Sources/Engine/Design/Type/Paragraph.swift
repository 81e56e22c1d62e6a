import StoryboxSupport

/// One line as it shows, with its width in points.
struct MeasuredLine {
    var text: String
    var width: Double
    /// None unless the text has runs.
    var pieces: [RunLine.Piece] = []

    static func + (first: MeasuredLine, second: MeasuredLine) -> MeasuredLine {
        MeasuredLine(
            text: first.text + second.text, width: first.width + second.width, pieces: first.pieces + second.pieces)
    }
}

/// Text with no line break in it, measured once so that any part of it can be measured at no cost.
///
/// Its parts are ranges of indices into `characters`. A tab counts as a space.
struct Paragraph {
    private static let softHyphen: Character = "\u{AD}"

    let characters: [Character]
    let isEstimated: Bool
    /// The characters as bytes, if all are ASCII. Bytes are far quicker to join into a string.
    private let ascii: [UInt8]?
    private let advances: [FontMetrics.Advance]
    /// The width of the text before each character, and last that of all of it.
    private let offsets: [Double]
    private let hyphenWidth: Double
    /// The index of each character's run, if the text has runs.
    private let runIndices: [Int]

    /// - Parameter runs: Those of the whole text that this is a part of. They take the place of `metrics`.
    init(_ text: Substring, metrics: FontMetrics, runs: RunMetrics? = nil) {
        if text.isASCII {
            let bytes = text.utf8.map { $0 == UInt8(ascii: "\t") ? UInt8(ascii: " ") : $0 }
            ascii = bytes
            characters = bytes.map { Character(Unicode.Scalar($0)) }
        } else {
            ascii = nil
            characters = text.map { $0 == "\t" ? " " : $0 }
        }
        if let runs {
            let whole = text.base.utf8
            runIndices = runs.indices(of: characters, from: whole.distance(from: whole.startIndex, to: text.startIndex))
            advances = runs.advances(of: characters, inRuns: runIndices)
        } else {
            runIndices = []
            advances = metrics.advances(of: characters)
        }
        offsets = advances.reduce(into: [0]) { offsets, advance in
            offsets.append(offsets[offsets.count - 1] + advance.kerning + advance.width)
        }
        isEstimated = advances.contains(where: \.isEstimated)
        hyphenWidth = characters.contains(Self.softHyphen) ? metrics.advances(of: ["-"])[0].width : 0
    }

    /// The whole paragraph.
    var all: Range<Int> { characters.indices }

    func text(_ range: Range<Int>) -> String {
        guard let ascii else { return String(characters[range]) }
        return String(decoding: ascii[range], as: UTF8.self)
    }

    /// The width of a part that starts a line, where its first character has nothing to be kerned against.
    func width(_ range: Range<Int>) -> Double {
        guard !range.isEmpty else { return 0 }
        return offsets[range.upperBound] - offsets[range.lowerBound] - advances[range.lowerBound].kerning
    }

    /// A wrapped line as it shows: a soft hyphen is seen only where the line breaks at it.
    func line(_ range: Range<Int>) -> MeasuredLine {
        guard isHyphenated(range) else { return part(range) }
        return part(range.dropLast()) + mark("-", width: hyphenWidth, at: range.upperBound - 1)
    }

    /// Some characters just as they are written.
    func part(_ range: Range<Int>) -> MeasuredLine {
        let stretches = runIndices.isEmpty ? [] : runIndices.stretches(in: range)
        let pieces = stretches.map { RunLine.Piece(text: text($0), run: runIndices[$0.lowerBound], width: width($0)) }
        return MeasuredLine(text: text(range), width: width(range), pieces: pieces)
    }

    /// A hyphen or an ellipsis, in the run of the character at `index`.
    func mark(_ text: String, width: Double, at index: Int) -> MeasuredLine {
        let run = runIndices.prefix(index + 1).last
        let pieces = run.map { [RunLine.Piece(text: text, run: $0, width: width)] }
        return MeasuredLine(text: text, width: width, pieces: pieces ?? [])
    }

    private func lineWidth(_ range: Range<Int>) -> Double { width(range) + (isHyphenated(range) ? hyphenWidth : 0) }

    private func isHyphenated(_ range: Range<Int>) -> Bool {
        range.upperBound < characters.count && characters[range].last == Self.softHyphen
    }

    /// The longest start of `range` that fits.
    func prefix(of range: Range<Int>, fitting space: Double) -> Range<Int> {
        let firstLeftOut = range.first { index in width(range.lowerBound..<index + 1) > space }
        return range.lowerBound..<(firstLeftOut ?? range.upperBound)
    }

    /// The longest end of `range` that fits.
    func suffix(of range: Range<Int>, fitting space: Double) -> Range<Int> {
        let lastLeftOut = range.last { index in width(index..<range.upperBound) > space }
        guard let lastLeftOut else { return range }
        return (lastLeftOut + 1)..<range.upperBound
    }

    /// `range` without the spaces at its end, which hang beyond a wrapped line and take no room.
    func trimmingEnd(_ range: Range<Int>) -> Range<Int> {
        let lastVisible = range.last { !characters[$0].isWhitespace }
        guard let lastVisible else { return range.lowerBound..<range.lowerBound }
        return range.lowerBound..<(lastVisible + 1)
    }

    /// Fills each line with as many words as fit. A word that is wider than a line is cut between characters.
    func lines(fitting space: Double, betweenWords: Bool) -> [Range<Int>] {
        guard width(all) > space else { return [all] }
        var breaks = (betweenWords ? wordEnds : [characters.count])[...]
        var lines: [Range<Int>] = []
        var start = 0
        while start < characters.count {
            var lastFittingBreak: Int?
            while let next = breaks.first, lineWidth(trimmingEnd(start..<next)) <= space {
                lastFittingBreak = breaks.removeFirst()
            }
            let end = lastFittingBreak ?? endOfCutWord(from: start, fitting: space)
            lines.append(trimmingEnd(start..<end))
            breaks = breaks.drop { $0 <= end }
            start = end
        }
        return lines
    }

    /// A line has at least one character, however narrow it is.
    private func endOfCutWord(from start: Int, fitting space: Double) -> Int {
        max(start + 1, prefix(of: start..<characters.count, fitting: space).upperBound)
    }

    /// The indices before which a line may break. ICU counts in UTF-16, which matches the indices only for ASCII.
    private var wordEnds: [Int] {
        guard ascii == nil else { return text(all).lineBreakOffsets.filter { $0 > 0 } }
        let breakOffsets = Set(text(all).lineBreakOffsets)
        var offset = 0
        return all.compactMap { index in
            offset += characters[index].utf16.count
            return breakOffsets.contains(offset) ? index + 1 : nil
        }
    }
}
