// Finding where a block ends without parsing it.
extension SyntaxParser {
    /// Where a block's contents end, and whether a closing brace is there.
    private typealias BlockEnd = (offset: Int, isClosed: Bool)

    /// Moves past the braces that the parser is at.
    mutating func skipBlock() throws(SyntaxError) -> SkippedBlock {
        let end: BlockEnd
        if recovery == .byIndentation {
            end = endOfBlockByIndentation()
        } else if let closing = lexer.closingBrace(from: token.end) {
            end = (closing, isClosed: true)
        } else {
            recoveryState.wastedBytes += lexer.end - token.end
            throw SyntaxError(.unclosed("{"), at: token.start)
        }
        let block = SkippedBlock(
            source: source, interior: token.end..<end.offset, isClosed: end.isClosed, depth: depth, recovery: recovery)
        move(to: end.isClosed ? end.offset + 1 : end.offset)
        return block
    }

    /// A block ends at the first `}` that starts a line and lines up with its declaration. If the next declaration
    /// comes first, the block ends where its braces balanced, or else is not closed.
    private mutating func endOfBlockByIndentation() -> BlockEnd {
        let indentation = lexer.indentation(ofLineAt: recoveryState.itemStart)
        if let closing = closingBraceOfUnindentedBlock(at: indentation) { return (closing, isClosed: true) }
        var open = 1
        var balanced: Int?
        var isOnFirstLine = true
        var lastEnd = token.end
        while !hasWastedTooMuch {
            let current = lexer.token(from: lastEnd)
            if current.kind == .end { break }
            if current.startsLine {
                isOnFirstLine = false
                let outdent = indentation - lexer.indentation(ofLineAt: current.start)
                if current.kind == .rightBrace, outdent == 0 { return (current.start, isClosed: true) }
                if outdent >= 0, endsBlock(current) { break }
            }
            if current.kind == .leftBrace { open += 1 }
            if current.kind == .rightBrace { open -= 1 }
            if open == 0, isOnFirstLine { return (current.start, isClosed: true) }
            if open == 0, balanced == nil { balanced = current.start }
            lastEnd = endForRecovery(of: current)
        }
        guard let balanced else { return (lastEnd, isClosed: false) }
        recoveryState.wastedBytes += lastEnd - balanced
        return (balanced, isClosed: true)
    }

    /// Where a block's contents are not indented, indentation is no evidence, and braces are trusted if they match.
    private mutating func closingBraceOfUnindentedBlock(at indentation: Int) -> Int? {
        let first = next
        guard first.startsLine, lexer.indentation(ofLineAt: first.start) == indentation, !hasWastedTooMuch else {
            return nil
        }
        let closing = lexer.closingBrace(from: token.end)
        if closing == nil { recoveryState.wastedBytes += lexer.end - token.end }
        return closing
    }

    /// Whether a token that is indented no more than a block's declaration shows that the block is over.
    private func endsBlock(_ token: SwiftToken) -> Bool {
        switch token.kind {
        case .rightBrace, .at: true
        // `#warning` is often written at the margin, as `#if` is.
        case .poundWord: !lexer.has("#warning", at: token.start) && !lexer.has("#error", at: token.start)
        default: startsDeclaration(token) || token.keyword?.introducesAccessor == true
        }
    }
}
