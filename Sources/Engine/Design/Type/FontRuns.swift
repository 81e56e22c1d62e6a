/// A stretch of a text that has a font of its own.
package struct FontRun: Hashable, Codable, Sendable {
    /// The length of its text in UTF-8.
    package var length: Int
    package var font: ResolvedFont
    /// The width of the image that its one character stands for.
    package var imageWidth: Double?

    package init(length: Int, font: ResolvedFont, imageWidth: Double? = nil) {
        self.length = length
        self.font = font
        self.imageWidth = imageWidth
    }

    func scaled(by factor: Double) -> FontRun {
        FontRun(length: length, font: font.scaled(by: factor), imageWidth: imageWidth.map { $0 * factor })
    }
}

/// One line of a text that has runs.
package struct RunLine: Hashable, Codable, Sendable {
    /// The part of one run that is on the line.
    package struct Piece: Hashable, Codable, Sendable {
        package var text: String
        /// The index of its run.
        package let run: Int
        package var width: Double
    }

    /// In logical order.
    package var pieces: [Piece]
    /// From the top of the text.
    package var baseline: Double

    package var width: Double { pieces.reduce(0) { $0 + $1.width } }
}

/// Measures the characters of a text, each in the font of its run.
struct RunMetrics {
    let runs: [FontRun]
    /// Where each run ends, in UTF-8.
    private let ends: [Int]

    init(_ runs: [FontRun]) {
        self.runs = runs
        ends = runs.reduce(into: []) { ends, run in ends.append((ends.last ?? 0) + run.length) }
    }

    /// The index of each character's run.
    /// - Parameter offset: Where the characters start in the whole text, in UTF-8.
    func indices(of characters: [Character], from offset: Int) -> [Int] {
        var position = offset
        var run = 0
        return characters.map { character in
            while run < ends.count - 1, ends[run] <= position { run += 1 }
            position += character.utf8.count
            return run
        }
    }

    func advances(of characters: [Character], inRuns indices: [Int]) -> [FontMetrics.Advance] {
        indices.stretches(in: indices.indices).flatMap { stretch in
            let run = runs[indices[stretch.lowerBound]]
            guard let width = run.imageWidth else {
                return FontMetrics(run.font).advances(of: Array(characters[stretch]))
            }
            return stretch.map { _ in FontMetrics.Advance(width: width) }
        }
    }

    /// Stacks lines, each as high as its largest font. An empty line keeps the font of the one before it.
    func stack(_ lines: [[RunLine.Piece]]) -> (lines: [RunLine], height: Double) {
        var stacked: [RunLine] = []
        var previous: ResolvedFont?
        var bottom = 0.0
        for pieces in lines {
            let font = pieces.map { runs[$0.run].font }.max { $0.size < $1.size } ?? previous ?? runs[0].font
            let top = bottom + (previous.map { $0.linePitch - $0.lineHeight } ?? 0)
            stacked.append(RunLine(pieces: pieces, baseline: top + font.ascender))
            bottom = top + font.lineHeight
            previous = font
        }
        return (lines: stacked, height: bottom)
    }
}

extension [Int] {
    /// Divides a range of indices wherever the element changes.
    func stretches(in range: Range<Int>) -> [Range<Int>] {
        let starts = range.filter { $0 == range.lowerBound || self[$0] != self[$0 - 1] }
        return zip(starts, starts.dropFirst() + [range.upperBound]).map { $0..<$1 }
    }
}
