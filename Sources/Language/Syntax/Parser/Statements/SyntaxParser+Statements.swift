import StoryboxSupport

extension SyntaxParser {
    /// Parses a body that the outline skipped.
    mutating func parseCode(of block: SkippedBlock) -> CodeBlock.Contents {
        do throws(SyntaxError) {
            let statements = try parseStatements()
            guard isAt(.end) else { throw unexpectedToken }
            guard block.isClosed else { throw recoveryState.suspectBrace ?? block.missingBrace }
            return CodeBlock.Contents(statements: statements, mentionedNames: Set(mentionedNames))
        } catch {
            return CodeBlock.Contents(error: source.diagnostic(for: error))
        }
    }

    /// Parses statements in braces.
    mutating func parseBlock() throws(SyntaxError) -> [StatementSyntax] {
        let opening = token.start
        try expect(.leftBrace, "'{'")
        return try parseStatements(closingBraceAt: opening)
    }

    /// Parses statements, and the brace that closes the one at `opening`.
    mutating func parseStatements(closingBraceAt opening: Int) throws(SyntaxError) -> [StatementSyntax] {
        let statements = try parseStatements()
        try expectClosingBrace(of: opening)
        return statements
    }

    /// Parses up to whatever ends a block, a branch of `#if` or a case of a `switch`.
    mutating func parseStatements() throws(SyntaxError) -> [StatementSyntax] {
        let wasInCode = isInCode
        let outerStart = recoveryState.itemStart
        isInCode = true
        defer {
            isInCode = wasInCode
            recoveryState.itemStart = outerStart
        }
        var statements: [StatementSyntax] = []
        while !isAt(.end), !isAt(.rightBrace), !token.endsBranch, !isAtSwitchCase {
            if takeEmptyItem() { continue }
            recoveryState.itemStart = token.start
            statements.append(try parseStatement())
            if !isAtSwitchCase { try expectSeparator() }
        }
        return statements
    }

    /// Takes a stray `;`, or a `#sourceLocation(…)`, which is ignored so that errors name the file that was read.
    mutating func takeEmptyItem() -> Bool {
        guard isAt(text: "#sourceLocation") else { return take(.semicolon) }
        // The directive holds a string and a number at most, so an unclosed one need not be read far.
        let tokens = sequence(first: token, next: token(after:)).prefix(10)
        guard let closing = tokens.first(where: \.closesGroup), closing.kind == .rightParenthesis else { return false }
        move(to: closing.end)
        return true
    }

    mutating func parseStatement() throws(SyntaxError) -> StatementSyntax {
        let start = token.start
        if let kind = try parseKeywordStatement() { return StatementSyntax(kind, at: range(from: start)) }
        guard isOperand(token, canBeOnNextLine: true) || isAt(.period) else { throw unexpectedToken }
        let expression = try parseExpression()
        return StatementSyntax(.expression(expression), at: range(from: start))
    }

    /// Parses any statement but an expression, if one comes next.
    private mutating func parseKeywordStatement() throws(SyntaxError) -> StatementSyntax.Kind? {
        try descend()
        defer { ascend() }
        if isAtDeclaration { return .declaration(try parseDeclaration()) }
        if isAt(.poundIf) {
            return .conditional(try parseConditional { parser throws(SyntaxError) in try parser.parseStatements() })
        }
        if isAtStatementLabel, let label = parseLabel() { return .labeled(label, try parseStatement()) }
        switch token.keyword {
        case .if: return try parseIf()
        case .guard: return try parseGuard()
        case .switch: return try parseSwitch()
        case .for: return try parseFor()
        case .while: return try parseWhile()
        case .repeat where next.kind == .leftBrace: return try parseRepeat()
        case .do: return try parseDo()
        default: return try parseSimpleStatement()
        }
    }

    private var isAtStatementLabel: Bool {
        guard token.isIdentifier, next.kind == .colon else { return false }
        return [.for, .while, .repeat, .switch, .if, .do].contains(token(after: next).keyword)
    }

    private mutating func parseSimpleStatement() throws(SyntaxError) -> StatementSyntax.Kind? {
        if take(.return) { return .returnStatement(isAtReturnedValue ? try parseExpression() : nil) }
        if take(.throw) { return .throwStatement(try parseExpression()) }
        if take(.defer) { return .deferStatement(try parseBlock()) }
        if take(.break) { return .breakStatement(label: parseTargetLabel()) }
        if take(.continue) { return .continueStatement(label: parseTargetLabel()) }
        if take(.fallthrough) { return .fallthroughStatement }
        let isYield = isAt(.yield) && next.start > token.end && next.kind != .leftBrace && isOperand(next)
        guard isYield || (isAt(.discard) && isAtWordBeforeName) else { return nil }
        return .keyword(takeText(), try parseExpression())
    }

    /// The value may be on the next line, unless that line can only be a statement.
    private var isAtReturnedValue: Bool {
        guard token.startsLine else { return !isAt(.rightBrace) && !isAt(.semicolon) && !isAt(.end) && !isAtSwitchCase }
        return isOperand(token, canBeOnNextLine: true) && !isAt(.repeat) && !isAtDeclaration && !isAtStatementLabel
    }

    private mutating func parseTargetLabel() -> String? {
        token.isIdentifier && !token.startsLine ? takeText() : nil
    }
}
