// Going on after a declaration with an error.
extension SyntaxParser {
    func broken(_ name: String? = nil, by error: SyntaxError, at range: Range<Int>) -> DeclarationSyntax {
        DeclarationSyntax(
            .broken(name: name, error: source.diagnostic(for: error)), at: range, keywordOffset: range.lowerBound)
    }

    /// Moves to the next declaration, and gives all that it passed as a broken one.
    mutating func recover(
        from error: SyntaxError, inDeclarationAt start: Mark, scope: DeclarationScope
    ) -> DeclarationSyntax {
        var error = error
        let reached = token.end
        rewind(to: start)
        skipBrokenDeclaration(scope: scope)
        recoveryState.wastedBytes += max(0, reached - token.end) + recoveryState.lookahead.bytes
        // The parser may have read far into the next declarations before it noticed that something was left open.
        if error.offset > previousEnd {
            error = recoveryState.suspectBrace ?? SyntaxError(error.problem, at: previousEnd)
        }
        return broken(recoveryState.name, by: error, at: range(from: start.token.start))
    }

    /// Gives all that is left as one broken declaration.
    mutating func giveUp() -> DeclarationSyntax {
        let start = token.start
        move(to: lexer.end)
        return broken(by: SyntaxError(.tooManyErrors, at: start), at: range(from: start))
    }

    /// Each of a file's lines could open something that runs to its end, which would take quadratic time.
    var hasWastedTooMuch: Bool { recoveryState.wastedBytes > 16 * (lexer.end - origin) + 1000 }

    private mutating func skipBrokenDeclaration(scope: DeclarationScope) {
        let indentation = lexer.indentation(ofLineAt: token.start)
        recoveryState.itemStart = token.start
        var openBrackets = 0
        repeat {
            if isAt(.leftParenthesis) || isAt(.leftBracket) { openBrackets += 1 }
            if isAt(.rightParenthesis) || isAt(.rightBracket) { openBrackets -= 1 }
            if isAt(.semicolon), openBrackets <= 0 { return advance() }
            if !isAt(.leftBrace) || (try? skipBlock()) == nil { move(to: endForRecovery(of: token)) }
            guard token.startsLine, token.start > recoveryState.keywordOffset, canResume(in: scope) else { continue }
            if lexer.indentation(ofLineAt: token.start) <= indentation { return }
            if openBrackets <= 0, recovery != .byIndentation, token.kind != .word || startsDeclaration(token) { return }
        } while !isAt(.end) && !hasWastedTooMuch
    }

    private func canResume(in scope: DeclarationScope) -> Bool {
        if isAt(.at) || isAt(.poundWord) || isAt(.poundIf) || token.endsBranch || startsDeclaration(token) {
            return true
        }
        return scope == .file && token.isIdentifier && !isAt(.async)
    }

    /// A comment or a literal that is left open is taken to end with its line, so that what follows can be read.
    mutating func endForRecovery(of token: SwiftToken) -> Int {
        guard token.kind == .unclosedString || token.kind == .unclosedRegex || token.kind == .unclosedComment else {
            return token.end
        }
        let end = lexer.endOfLine(from: token.start, before: token.end)
        recoveryState.wastedBytes += token.end - end
        return end
    }

    /// Takes the `}` of a block that is parsed and not skipped.
    mutating func expectClosingBrace(of opening: Int) throws(SyntaxError) {
        let unclosed = SyntaxError(.unclosed("{"), at: opening)
        guard isAt(.rightBrace) else { throw isAt(.end) ? recoveryState.suspectBrace ?? unclosed : unexpectedToken }
        if recovery == .byIndentation, token.startsLine, recoveryState.suspectBrace == nil,
            lexer.indentation(ofLineAt: token.start) < lexer.indentation(ofLineAt: recoveryState.itemStart)
        {
            recoveryState.suspectBrace = unclosed
        }
        advance()
    }

    /// When an opening brace is missing, the lines of the body must not pass for declarations of their own.
    func expectNoOrphanedBody(after declaration: DeclarationSyntax) throws(SyntaxError) {
        guard recovery == .byIndentation, !isInCode, token.startsLine, lexer[previousEnd - 1] != "}" else { return }
        switch declaration.kind {
        case .function, .type, .variables, .macroExpansion:
            let indentation = lexer.indentation(ofLineAt: declaration.range.lowerBound)
            if !isAt(.end), lexer.indentation(ofLineAt: token.start) > indentation + 1 { throw expected("'{'") }
        default:
            break
        }
    }
}
