extension SwiftLexer {
    /// The parser takes `>>>` one character at a time, and lexes the rest again, so the rest must not be endless.
    private static let longestOperator = 64

    /// Also scans what is made of an operator's characters: `.`, `=`, `->`, a bare regex and an editor's placeholder.
    func scanOperator(at start: Int) -> Scan {
        let first = self[start]
        let isLeftBound = isLeftBound(at: start)
        if isLeftBound, first == "?" || first == "!" { return (.postfixOperator, start + 1) }
        if first == "/", let end = endOfBareRegex(at: start) { return (.regex, end) }
        if has("<#", at: start), let end = endOfEditorPlaceholder(at: start) { return (.editorPlaceholder, end) }

        let end = endOfOperator(at: start)
        if end == start + 1, first == "." { return (.period, end) }
        if end == start + 1, first == "=" { return (.equal, end) }
        if end == start + 2, has("->", at: start) { return (.arrow, end) }
        // In `a^.b` the operator is postfix, and in `^.b` it is prefix.
        let isRightBound = self[end] == "." ? !isLeftBound : isRightBound(at: end)
        if isLeftBound == isRightBound { return (.infixOperator, end) }
        return (isLeftBound ? .postfixOperator : .prefixOperator, end)
    }

    private func endOfOperator(at start: Int) -> Int {
        var position = self[start].isASCII ? start + 1 : scalar(at: start).end
        while position - start < Self.longestOperator {
            let byte = self[position]
            if byte == "/", startsComment(at: position) || endOfBareRegex(at: position) != nil { return position }
            if byte.isASCIIOperator || (byte == "." && self[start] == ".") {
                position += 1
            } else if !byte.isASCII, scalar(at: position).value.continuesOperator {
                position = scalar(at: position).end
            } else {
                break
            }
        }
        return position
    }

    /// Whether what starts at an offset touches an operand before it.
    func isLeftBound(at start: Int) -> Bool {
        switch self[start - 1] {
        case "(", "[", "{", ",", ";", ":": false
        case "/": self[start - 2] != "*"
        case SourceByte(0xA0): self[start - 2] != SourceByte(0xC2)
        case let byte: !byte.isBlank
        }
    }

    /// Whether what ends at an offset touches an operand after it.
    private func isRightBound(at end: Int) -> Bool {
        switch self[end] {
        case ")", "]", "}", ",", ";", ":": false
        case "/": !startsComment(at: end)
        case SourceByte(0xC2): self[end + 1] != SourceByte(0xA0)
        case let byte: !byte.isBlank
        }
    }

    /// Xcode writes `<#name#>` where code is still to be filled in.
    private func endOfEditorPlaceholder(at start: Int) -> Int? {
        let hash = offset(from: start + 2) { $0 != "#" && !$0.isNewline }
        let closing = has("##", at: hash) ? offset(from: hash) { $0 != ">" && $0 != "<" && !$0.isNewline } - 1 : hash
        return has("#>", at: closing) ? closing + 2 : nil
    }
}
