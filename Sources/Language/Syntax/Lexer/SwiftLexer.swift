/// Reads the token at any offset of Swift source. It has no state, so the parser can look ahead and skip at will.
package struct SwiftLexer {
    private let bytes: UnsafeBufferPointer<UInt8>

    /// The lexer must not outlive the bytes.
    init(_ bytes: UnsafeBufferPointer<UInt8>) {
        self.bytes = bytes
    }

    /// Every token of a text, well formed or not. Whatever lies between them is white space or a comment.
    package static func tokens(in bytes: ArraySlice<UInt8>) -> [SwiftToken] {
        bytes.withUnsafeBufferPointer { buffer in
            let lexer = SwiftLexer(buffer)
            return Array(sequence(first: lexer.token(from: 0)) { lexer.token(from: $0.end) }.prefix { $0.kind != .end })
        }
    }

    var end: Int { bytes.count }

    /// A lexer for which the source stops at an offset.
    func ending(at offset: Int) -> SwiftLexer { SwiftLexer(slice(0..<offset)) }

    /// Zero outside the source.
    subscript(offset: Int) -> SourceByte {
        SourceByte(UInt(bitPattern: offset) < UInt(bitPattern: bytes.count) ? bytes[offset] : 0)
    }

    func slice(_ range: Range<Int>) -> UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(rebasing: bytes[range.clamped(to: 0..<end)])
    }

    func text(in range: Range<Int>) -> String { String(decoding: slice(range), as: UTF8.self) }

    func has(_ text: StaticString, at offset: Int) -> Bool {
        for index in 0..<text.utf8CodeUnitCount where self[offset + index].value != text.utf8Start[index] {
            return false
        }
        return true
    }

    /// The first offset from `start` whose byte fails a test.
    @inline(__always)
    func offset(from start: Int, while isSkipped: (SourceByte) -> Bool) -> Int {
        var offset = start
        while offset < end, isSkipped(SourceByte(bytes[offset])) { offset += 1 }
        return offset
    }

    /// The first token that starts at or after an offset.
    func token(from start: Int) -> SwiftToken {
        var token = SwiftToken(kind: .end, start: start, end: end, startsLine: start == 0)
        while token.start < end {
            let byte = self[token.start]
            if byte.isBlank {
                if byte.isNewline { token.startsLine = true }
                token.start += 1
            } else if startsComment(at: token.start) {
                guard let commentEnd = endOfComment(at: token.start) else {
                    token.kind = .unclosedComment
                    return token
                }
                token.followsComment = true
                token.startsLine = token.startsLine || endOfLine(from: token.start, before: commentEnd) < commentEnd
                token.start = commentEnd
            } else if !byte.isASCII, scalar(at: token.start).value.isInvisibleSpace {
                token.start = scalar(at: token.start).end
            } else {
                (token.kind, token.end) = scan(at: token.start)
                if token.kind == .word { token.keyword = SwiftKeyword(spelled: slice(token.range)) }
                return token
            }
        }
        token.start = end
        return token
    }

    /// A token's kind, and where it ends.
    typealias Scan = (kind: SwiftToken.Kind, end: Int)

    private func scan(at start: Int) -> Scan {
        let byte = self[start]
        if byte.isDigit { return (.number, endOfNumber(at: start)) }
        if byte.isASCIIWord { return (.word, endOfWord(at: start)) }
        switch byte {
        case "(": return (.leftParenthesis, start + 1)
        case ")": return (.rightParenthesis, start + 1)
        case "[": return (.leftBracket, start + 1)
        case "]": return (.rightBracket, start + 1)
        case "{": return (.leftBrace, start + 1)
        case "}": return (.rightBrace, start + 1)
        case ",": return (.comma, start + 1)
        case ":": return self[start + 1] == ":" ? (.doubleColon, start + 2) : (.colon, start + 1)
        case ";": return (.semicolon, start + 1)
        case "@": return (.at, start + 1)
        case "\\": return (.backslash, start + 1)
        case "\"": return scanString(quoteAt: start, hashes: 0)
        case "#": return scanPound(at: start)
        case "`": return endOfRawIdentifier(at: start).map { (.word, $0) } ?? (.strayCharacter, start + 1)
        default: break
        }
        if byte.isASCIIOperator || byte == "." { return scanOperator(at: start) }
        let first = scalar(at: start)
        if first.value.startsOperator { return scanOperator(at: start) }
        return !byte.isASCII && first.value.isInWord ? (.word, endOfWord(at: start)) : (.strayCharacter, first.end)
    }

    private func scanPound(at start: Int) -> Scan {
        let afterHashes = offset(from: start) { $0 == "#" }
        if self[afterHashes] == "\"" { return scanString(quoteAt: afterHashes, hashes: afterHashes - start) }
        if self[afterHashes] == "/" { return scanExtendedRegex(slashAt: afterHashes, hashes: afterHashes - start) }
        let wordEnd = endOfWord(at: start + 1)
        switch wordEnd - start {
        case 1: return (.strayCharacter, afterHashes)
        case 3 where has("#if", at: start): return (.poundIf, wordEnd)
        case 5 where has("#else", at: start): return (.poundElse, wordEnd)
        case 6 where has("#endif", at: start): return (.poundEndif, wordEnd)
        case 7 where has("#elseif", at: start): return (.poundElseif, wordEnd)
        default: return (.poundWord, wordEnd)
        }
    }

    private func endOfWord(at start: Int) -> Int {
        var position = start
        while true {
            position = offset(from: position) { $0.isASCIIWord }
            guard !self[position].isASCII, scalar(at: position).value.isInWord else { return position }
            position = scalar(at: position).end
        }
    }

    /// Nil unless the closing backtick is on the same line, with something before it.
    func endOfRawIdentifier(at start: Int) -> Int? {
        let closing = offset(from: start + 1) { $0 != "`" && $0 != "\\" && !$0.isNewline }
        return self[closing] == "`" && closing > start + 1 ? closing + 1 : nil
    }

    /// Letters are taken in too, so that the parser can refuse `12px` as one bad number.
    private func endOfNumber(at start: Int) -> Int {
        var position = offset(from: start) { $0.isASCIIWord }
        let isTupleIndex = self[start - 1] == "." && self[start - 2] != "."
        if isTupleIndex { return position }
        let isHex = has("0x", at: start)
        let exponent: SourceByte = isHex ? "p" : "e"
        if self[position] == "." {
            // `0xA.bp2` is a number, and `0xA.bitWidth` is a member of one.
            let digitsEnd = offset(from: position + 1) { $0.isHexDigit || $0 == "_" }
            let hasFraction = isHex ? self[digitsEnd].value | 0x20 == exponent.value : self[position + 1].isDigit
            if hasFraction, digitsEnd > position + 1 { position = offset(from: position + 1) { $0.isASCIIWord } }
        }
        let hasSign = self[position] == "+" || self[position] == "-"
        guard hasSign, self[position - 1].value | 0x20 == exponent.value else { return position }
        return offset(from: position + 1) { $0.isASCIIWord }
    }

    /// A byte that is not UTF-8 is a replacement character.
    func scalar(at start: Int) -> (value: Unicode.Scalar, end: Int) {
        var iterator = slice(start..<start + 4).makeIterator()
        var decoder = UTF8()
        guard case .scalarValue(let scalar) = decoder.decode(&iterator) else { return ("\u{FFFD}", start + 1) }
        return (scalar, start + UTF8.width(scalar))
    }
}
