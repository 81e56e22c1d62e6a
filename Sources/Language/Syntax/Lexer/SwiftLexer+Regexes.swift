extension SwiftLexer {
    /// Scans `#/…/#`, which may span lines if it starts with a line break.
    func scanExtendedRegex(slashAt slash: Int, hashes: Int) -> Scan {
        let isMultiline = self[offset(from: slash + 1) { $0.isSpaceOrTab }].isNewline
        var position = slash + 1
        while position < end {
            let byte = self[position]
            if byte == "/", hasHashes(hashes, at: position + 1) { return (.regex, position + 1 + hashes) }
            if byte.isNewline, !isMultiline { return (.unclosedRegex, position) }
            position += byte == "\\" && !self[position + 1].isNewline ? 2 : 1
        }
        return (.unclosedRegex, end)
    }

    /// The end of `/…/`, or nil if the slash is part of an operator.
    ///
    /// A regex stands where a value can, neither starts nor ends with a space, and closes no parenthesis that it
    /// did not open. So `a /= b/c`, `f(/, /)` and `f(/) / 2` hold none.
    func endOfBareRegex(at start: Int) -> Int? {
        guard !self[start + 1].isBlank, canStartValue(at: start) else { return nil }
        // `/=` can start a line that goes on with the one before.
        if has("/= ", at: start), self[startOfSpaces(before: start) - 1].isNewline { return nil }
        var parentheses = 0
        var brackets = 0
        var position = start + 1
        while position < end, !self[position].isNewline {
            switch self[position] {
            case "/":
                let endsWithSpace = self[position - 1].isSpaceOrTab && self[position - 2] != "\\"
                return endsWithSpace || startsComment(at: position) ? nil : position + 1
            case "\\" where !self[position + 1].isNewline: position += 1
            case "[": brackets += 1
            case "]": brackets = max(0, brackets - 1)
            case "(" where brackets == 0: parentheses += 1
            case ")" where brackets == 0: parentheses -= 1
            default: break
            }
            guard parentheses >= 0 else { return nil }
            position += 1
        }
        return nil
    }

    /// Judges by the bytes before an offset, since the outline skips code without making tokens of it.
    private func canStartValue(at offset: Int) -> Bool {
        let start = self[offset - 1] == "!" ? offset - 1 : offset
        guard !isLeftBound(at: start) else { return false }
        var previousEnd = startOfSpaces(before: start)
        // In `value! /= 2` and `try? /a/`, what comes before the mark decides.
        if self[previousEnd - 1] == "!" || self[previousEnd - 1] == "?" { previousEnd -= 1 }
        var wordStart = previousEnd
        while self[wordStart - 1].isASCIIWord || !self[wordStart - 1].isASCII { wordStart -= 1 }
        guard wordStart < previousEnd else { return ![")", "]", "}", "\"", "`"].contains(self[previousEnd - 1]) }
        guard self[wordStart - 1] != "." else { return false }
        switch SwiftKeyword(spelled: slice(wordStart..<previousEnd)) {
        case .await, .case, .guard, .if, .in, .return, .switch, .throw, .try, .where, .while, .yield: return true
        default: return false
        }
    }
}
