/// Splits Swift source into tokens, finely enough to find declarations.
///
/// A string is one token and a plain comment is none, so every brace that it gives is one of the code's own.
package struct BraceLexer: Sequence, IteratorProtocol {
    /// A string or a regex whose end has not been reached.
    private struct OpenLiteral {
        let closing: String
        /// What starts an escape or, before a parenthesis, an interpolation. In `#"…"#` it is `\#`.
        let escape: String
        /// How many parentheses are open in the interpolation that is being read; 0 in the literal's own text.
        var parentheses = 0
    }

    /// The hashes of a raw string are counted at every token, so a long run of them must not be counted to its end.
    private static let mostHashes = 16

    private let bytes: [UInt8]
    private var offset = 0

    package init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    package mutating func next() -> BraceToken? {
        while offset < bytes.count {
            let start = offset
            guard let kind = scan() else { continue }
            let text = String(decoding: bytes[start..<offset], as: UTF8.self)
            return BraceToken(kind: kind, text: text, range: start..<offset)
        }
        return nil
    }

    /// Moves past one token, or past white space or a plain comment, for which it gives nil.
    private mutating func scan() -> BraceToken.Kind? {
        let isDocComment = isAt("///") || (isAt("/**") && !isAt("/**/"))
        if skipComment() { return isDocComment ? .docComment : nil }
        if let literal = takeLiteralOpening() {
            skipRest(of: literal)
            return .literal
        }
        if ["#if", "#else", "#endif"].contains(where: isAt) {
            skipToEndOfLine()
            return .condition
        }
        let byte = bytes[offset]
        if Self.isWordByte(byte) {
            skip(while: Self.isWordByte)
            return .word
        }
        offset += 1
        return Self.isSpace(byte) ? nil : .symbol
    }

    /// Returns false if no comment starts here.
    private mutating func skipComment() -> Bool {
        if isAt("//") {
            skipToEndOfLine()
            return true
        }
        guard take("/*") else { return false }
        var depth = 1
        while depth > 0, offset < bytes.count {
            if take("/*") {
                depth += 1
            } else if take("*/") {
                depth -= 1
            } else {
                offset += 1
            }
        }
        return true
    }

    // MARK: Literals

    /// Moves past the opening delimiter of a string or a regex, if one starts here.
    private mutating func takeLiteralOpening() -> OpenLiteral? {
        let hashCount = bytes[offset...].prefix(Self.mostHashes).prefix { $0 == UInt8(ascii: "#") }.count
        let hashes = String(repeating: "#", count: hashCount)
        for quote in ["\"\"\"", "\""] where take(hashes + quote) {
            return OpenLiteral(closing: quote + hashes, escape: "\\" + hashes)
        }
        guard hashCount > 0 || startsBareRegex, take(hashes + "/") else { return nil }
        // In a regex, `\(` is a plain parenthesis, so a single backslash must not count as the escape.
        return OpenLiteral(closing: "/" + hashes, escape: "\\\\")
    }

    /// A slash starts a regex, and is no division, if it stands where a value is expected and no space follows it.
    private var startsBareRegex: Bool {
        guard isAt("/"), !isAt("/ "), !isAt("/)") else { return false }
        guard let previous = bytes[..<offset].last(where: { !Self.isSpace($0) }) else { return false }
        return "(=,:[".utf8.contains(previous)
    }

    /// Interpolations hold code, which can hold literals again, so the open ones are kept on a stack.
    private mutating func skipRest(of outermost: OpenLiteral) {
        var open = [outermost]
        while let literal = open.last, offset < bytes.count {
            let top = open.count - 1
            if literal.parentheses > 0 {
                if skipComment() { continue }
                if let inner = takeLiteralOpening() {
                    open.append(inner)
                } else {
                    open[top].parentheses += takeByteOfCode()
                }
            } else if take(literal.escape + "(") {
                open[top].parentheses = 1
            } else if take(literal.closing) {
                open.removeLast()
            } else {
                skipCharacter(in: literal)
            }
        }
    }

    /// Moves past one byte of a literal's text, or past a whole escape, so that `\"` and `\/` close nothing.
    private mutating func skipCharacter(in literal: OpenLiteral) {
        if isAt(literal.escape) {
            offset = Swift.min(bytes.count, offset + literal.escape.utf8.count + 1)
        } else if !take("\\/") {
            offset += 1
        }
    }

    /// Moves past one byte of an interpolation, and gives the change in the number of open parentheses.
    private mutating func takeByteOfCode() -> Int {
        if take("(") { return 1 }
        if take(")") { return -1 }
        offset += 1
        return 0
    }

    // MARK: Bytes

    private func isAt(_ text: String) -> Bool { bytes[offset...].starts(with: text.utf8) }

    /// Moves past `text` if it comes next.
    private mutating func take(_ text: String) -> Bool {
        guard isAt(text) else { return false }
        offset += text.utf8.count
        return true
    }

    private mutating func skip(while condition: (UInt8) -> Bool) {
        offset = bytes[offset...].firstIndex { !condition($0) } ?? bytes.count
    }

    private mutating func skipToEndOfLine() {
        skip { $0 != UInt8(ascii: "\n") }
    }

    /// Control characters count too.
    private static func isSpace(_ byte: UInt8) -> Bool { byte <= UInt8(ascii: " ") }

    /// Every byte beyond ASCII is taken as part of a name.
    private static func isWordByte(_ byte: UInt8) -> Bool {
        let character = Character(Unicode.Scalar(byte))
        return !character.isASCII || character.isLetter || character.isNumber || character == "_"
    }
}
