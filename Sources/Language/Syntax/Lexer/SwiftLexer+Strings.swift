/// How a string literal starts, which decides how it ends and how its escapes are written.
struct StringDelimiter {
    /// The number of `#` around a raw string, which must also follow the backslash of an escape.
    let hashes: Int
    let isMultiline: Bool

    var quotes: Int { isMultiline ? 3 : 1 }
    var length: Int { quotes + hashes }
}

extension SwiftLexer {
    /// How deeply strings may lie in each other's interpolations.
    private static let stringNesting = 32

    func delimiter(quoteAt quote: Int, hashes: Int) -> StringDelimiter {
        // `#"""#` is a string of one quote, so three quotes in a raw string need the line to end.
        let isMultiline =
            has("\"\"\"", at: quote) && (hashes == 0 || self[offset(from: quote + 3) { $0.isSpaceOrTab }].isNewline)
        return StringDelimiter(hashes: hashes, isMultiline: isMultiline)
    }

    /// A string of one line that is left open ends with its line.
    func scanString(quoteAt quote: Int, hashes: Int, depth: Int = 0) -> Scan {
        let delimiter = delimiter(quoteAt: quote, hashes: hashes)
        var position = quote + delimiter.quotes
        while true {
            position = offset(from: position) { $0 != "\"" && $0 != "\\" && !$0.isNewline }
            guard position < end else { return (.unclosedString, end) }
            switch self[position] {
            case "\"":
                let hasQuotes = !delimiter.isMultiline || has("\"\"\"", at: position)
                if hasQuotes, hasHashes(hashes, at: position + delimiter.quotes) {
                    let isMisplaced = delimiter.isMultiline && !self[startOfSpaces(before: position) - 1].isNewline
                    return (isMisplaced ? .unclosedString : .string, position + delimiter.length)
                }
                position += 1
            case "\\" where hasHashes(hashes, at: position + 1):
                position += 1 + hashes
                if self[position] == "(" {
                    let interpolation = scanInterpolation(at: position, in: delimiter, depth: depth)
                    guard interpolation.kind == .rightParenthesis else { return interpolation }
                    position = interpolation.end
                } else if !self[position].isNewline {
                    position += 1
                }
            case "\\":
                position += 1
            default:
                guard delimiter.isMultiline else { return (.unclosedString, position) }
                position += 1
            }
        }
    }

    /// Finds the parenthesis that closes the one at `start`, or else gives an unclosed string.
    func scanInterpolation(at start: Int, in delimiter: StringDelimiter, depth: Int = 0) -> Scan {
        guard depth < Self.stringNesting else { return (.unclosedString, endOfLine(from: start)) }
        var parentheses = 0
        var position = start
        while position < end {
            switch self[position] {
            case "(":
                parentheses += 1
                position += 1
            case ")":
                parentheses -= 1
                position += 1
                if parentheses == 0 { return (.rightParenthesis, position) }
            case "\"", "/", "`":
                position = endOfOpaqueText(at: position, depth: depth + 1)
            case let byte:
                if byte.isNewline, !delimiter.isMultiline { return (.unclosedString, position) }
                position += 1
            }
        }
        return (.unclosedString, end)
    }

    func hasHashes(_ count: Int, at start: Int) -> Bool {
        (start..<start + count).allSatisfy { self[$0] == "#" }
    }

    func startOfSpaces(before offset: Int) -> Int {
        var start = offset
        while self[start - 1].isSpaceOrTab { start -= 1 }
        return start
    }
}
