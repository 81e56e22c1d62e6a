// The outline spends most of its time here, so these work on bytes and make no tokens.
extension SwiftLexer {
    /// The offset of the `}` that closes a block, given an offset directly within the block.
    func closingBrace(from start: Int) -> Int? {
        var depth = 1
        var position = start
        while true {
            position = offset(from: position) { $0 != "{" && $0 != "}" && $0 != "\"" && $0 != "/" && $0 != "`" }
            guard position < end else { return nil }
            switch self[position] {
            case "{":
                depth += 1
                position += 1
            case "}":
                depth -= 1
                if depth == 0 { return position }
                position += 1
            default:
                position = endOfOpaqueText(at: position)
            }
        }
    }

    /// Whether every brace has its partner, and no comment or multiline literal is left open.
    var hasBalancedBraces: Bool {
        var token = token(from: 0)
        while token.kind != .end {
            if token.kind == .rightBrace || token.kind == .unclosedComment { return false }
            if token.kind == .leftBrace {
                guard let closing = closingBrace(from: token.end) else { return false }
                token.end = closing + 1
            }
            token = self.token(from: token.end)
        }
        return true
    }

    /// Skips the string, regex, comment or raw identifier that a quote, a slash or a backtick starts, if it starts one.
    /// - Parameter depth: How many strings are open around it.
    func endOfOpaqueText(at start: Int, depth: Int = 0) -> Int {
        if self[start] == "`" { return endOfRawIdentifier(at: start) ?? start + 1 }
        var hashes = 0
        while self[start - hashes - 1] == "#" { hashes += 1 }
        if self[start] == "\"" { return scanString(quoteAt: start, hashes: hashes, depth: depth).end }
        // The hashes in `#"a"#// note` close a string, and open no regex.
        let opensRegex = hashes > 0 && self[start - hashes - 1] != "\"" && self[start - hashes - 1] != "/"
        if opensRegex { return scanExtendedRegex(slashAt: start, hashes: hashes).end }
        if startsComment(at: start) { return endOfComment(at: start) ?? end }
        return endOfBareRegex(at: start) ?? start + 1
    }
}
