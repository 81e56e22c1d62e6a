extension SyntaxParser {
    /// A string literal's text, and how it is written.
    private struct StringBody {
        let delimiter: StringDelimiter
        /// Without the line breaks after the opening quotes and before the closing ones.
        let range: Range<Int>
        /// The white space before the closing quotes of a multiline string, which every line loses.
        let indentation: Range<Int>
    }

    mutating func parseString() throws(SyntaxError) -> [StringSegment] {
        let literalEnd = token.end
        let body = try stringBody()
        var segments: [StringSegment] = []
        var text: [UInt8] = []
        var position = body.range.lowerBound
        if body.delimiter.isMultiline, !body.range.isEmpty { position = try skipIndentation(of: body, at: position) }
        while position < body.range.upperBound {
            let plainEnd = lexer.ending(at: body.range.upperBound).offset(from: position) {
                $0 != "\\" && !$0.isNewline
            }
            text += lexer.slice(position..<plainEnd)
            position = plainEnd
            guard position < body.range.upperBound else { break }
            let escaped = position + 1 + body.delimiter.hashes
            if lexer[position].isNewline {
                text.append(UInt8(ascii: "\n"))
                position = try skipIndentation(of: body, at: endOfLineBreak(at: position))
            } else if !lexer.hasHashes(body.delimiter.hashes, at: position + 1) {
                text.append(UInt8(ascii: "\\"))
                position += 1
            } else if lexer[escaped] == "(" {
                if !text.isEmpty { segments.append(.text(String(decoding: text, as: UTF8.self))) }
                text.removeAll(keepingCapacity: true)
                position = lexer.scanInterpolation(at: escaped, in: body.delimiter).end
                segments.append(.interpolation(try parseInterpolation(in: escaped + 1..<position - 1)))
            } else {
                position = try readEscape(position..<escaped, of: body, into: &text)
            }
        }
        if !text.isEmpty { segments.append(.text(String(decoding: text, as: UTF8.self))) }
        move(to: literalEnd)
        return segments
    }

    private func stringBody() throws(SyntaxError) -> StringBody {
        let quote = lexer.offset(from: token.start) { $0 == "#" }
        let delimiter = lexer.delimiter(quoteAt: quote, hashes: quote - token.start)
        let opening = token.start + delimiter.length
        let closing = token.end - delimiter.length
        guard delimiter.isMultiline else {
            return StringBody(delimiter: delimiter, range: opening..<closing, indentation: closing..<closing)
        }
        let firstBreak = lexer.offset(from: opening) { $0.isSpaceOrTab }
        guard lexer[firstBreak].isNewline else { throw SyntaxError(.textAfterOpeningQuotes, at: firstBreak) }
        let lastLine = lexer.startOfSpaces(before: closing)
        let start = endOfLineBreak(at: firstBreak)
        let end = lastLine - (lexer.has("\r\n", at: lastLine - 2) ? 2 : 1)
        return StringBody(delimiter: delimiter, range: start..<max(start, end), indentation: lastLine..<closing)
    }

    private func endOfLineBreak(at start: Int) -> Int { start + (lexer.has("\r\n", at: start) ? 2 : 1) }

    /// A blank line may be shorter than the indentation.
    private func skipIndentation(of body: StringBody, at lineStart: Int) throws(SyntaxError) -> Int {
        var position = lineStart
        for expected in body.indentation {
            guard lexer[position] == lexer[expected] else {
                if lexer[position].isNewline { break }
                throw SyntaxError(.shallowStringLine, at: position)
            }
            position += 1
        }
        return position
    }

    private mutating func parseInterpolation(in range: Range<Int>) throws(SyntaxError) -> [ArgumentSyntax] {
        let whole = lexer
        defer { lexer = whole }
        lexer = whole.ending(at: range.upperBound)
        move(to: range.lowerBound)
        let arguments = try parseArguments(until: .end, .ordinary)
        guard isAt(.end) else { throw expected("',' or ')'") }
        return arguments
    }

    /// Appends what an escape stands for, and gives the offset after it.
    /// - Parameter introducer: The backslash and its hashes.
    private func readEscape(
        _ introducer: Range<Int>, of body: StringBody, into text: inout [UInt8]
    ) throws(SyntaxError) -> Int {
        let start = introducer.upperBound
        var end = start + 1
        let scalar: Unicode.Scalar?
        switch lexer[start] {
        case "0": scalar = "\0"
        case "n": scalar = "\n"
        case "r": scalar = "\r"
        case "t": scalar = "\t"
        case "\"", "'", "\\": scalar = Unicode.Scalar(lexer[start].value)
        case "u" where lexer[end] == "{":
            let digits = end + 1..<lexer.offset(from: end + 1) { $0.isHexDigit }
            let value = lexer[digits.upperBound] == "}" ? UInt32(lexer.text(in: digits), radix: 16) : nil
            scalar = value.flatMap(Unicode.Scalar.init)
            end = digits.upperBound + 1
        default:
            // A backslash at the end of a line joins it to the next.
            let lineEnd = lexer.offset(from: start) { $0.isSpaceOrTab }
            if lexer[lineEnd].isNewline { return try skipIndentation(of: body, at: endOfLineBreak(at: lineEnd)) }
            scalar = nil
            end = lexer.scalar(at: start).end
        }
        guard let scalar else {
            throw SyntaxError(.badEscape(lexer.text(in: introducer.lowerBound..<end)), at: introducer.lowerBound)
        }
        text += scalar.utf8
        return end
    }
}
