// Members, calls, subscripts, trailing closures and the other things that follow an operand.
extension SyntaxParser {
    mutating func parsePostfix(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax {
        let outer = beginChain()
        defer { endChain(outer) }
        let primary = try parsePrimary(context)
        // After the last brace of an `if` or a `switch`, a new line starts a new statement.
        if case .statement = primary.kind, token.startsLine { return primary }
        return try parseSuffixes(of: primary, context)
    }

    /// Parses `\Root.path` or `\.path`.
    mutating func parseKeyPath() throws(SyntaxError) -> ExpressionSyntax {
        try descend()
        defer { ascend() }
        let start = token.start
        advance()
        let hasRoot = lexer[token.start] != "."
        let root = hasRoot ? try parsePrimary(.ordinary) : placeholder
        let path = try parseSuffixes(of: root, .ordinary, isKeyPath: true)
        guard path !== root || hasRoot else { throw expected("a key path") }
        return node(.keyPath(path), from: start)
    }

    private var placeholder: ExpressionSyntax { ExpressionSyntax(.placeholder, at: token.start..<token.start) }

    private mutating func parseSuffixes(
        of base: ExpressionSyntax, _ context: ExpressionContext, isKeyPath: Bool = false
    ) throws(SyntaxError) -> ExpressionSyntax {
        let start = base.range.lowerBound
        var expression = base
        var isChain = false
        while context.place != .directive || !token.startsLine {
            let suffix = isKeyPath ? try parseKeyPathSuffix(of: expression) : try parseSuffix(of: expression, context)
            guard let suffix else { break }
            if case .optionalUnwrap = expression.kind {
                // `x??` in a pattern unwraps twice, and is no chain.
                if case .optionalUnwrap = suffix {} else { isChain = true }
            }
            expression = node(suffix, from: start)
            try lengthenChain()
        }
        return isChain ? node(.optionalChain(expression), from: start) : expression
    }

    private mutating func parseSuffix(
        of base: ExpressionSyntax, _ context: ExpressionContext
    ) throws(SyntaxError) -> ExpressionSyntax.Kind? {
        switch token.kind {
        case .period:
            return .member(base, try parseMemberName())
        case .leftParenthesis where !token.startsLine:
            return .call(base, try parseArguments(context) + parseTrailingClosures(context))
        case .leftBracket where !token.startsLine:
            return .subscripting(base, try parseArguments(context) + parseTrailingClosures(context))
        case .leftBrace where base.canTakeTrailingClosure && isAtTrailingClosure(context):
            return .call(base, try parseTrailingClosures(context))
        case .postfixOperator:
            return parseUnwrap(of: base) ?? .postfix(takeText(), base)
        case .poundIf where firstTokenInConditional(after: [.poundIf]).kind == .period:
            return .postfixConditional(base, try parsePostfixBranches())
        default:
            return nil
        }
    }

    private mutating func parseKeyPathSuffix(of base: ExpressionSyntax) throws(SyntaxError) -> ExpressionSyntax.Kind? {
        // A subscript or an unwrap may have a period before it: `\.[0]`, `\.?`.
        if lexer[token.start] == ".", ["[", "?", "!"].contains(lexer[token.start + 1]) { move(to: token.start + 1) }
        switch token.kind {
        case .period: return .member(base, try parseMemberName())
        case .leftBracket where !token.startsLine: return .subscripting(base, try parseArguments(.ordinary))
        case .postfixOperator: return parseUnwrap(of: base)
        default: return nil
        }
    }

    private mutating func parseUnwrap(of base: ExpressionSyntax) -> ExpressionSyntax.Kind? {
        if take(text: "?") { return .optionalUnwrap(base) }
        return take(text: "!") ? .forcedUnwrap(base) : nil
    }

    private mutating func parsePostfixBranches() throws(SyntaxError) -> ConditionalSyntax<ExpressionSyntax> {
        try parseConditional { parser throws(SyntaxError) in
            if parser.token.endsBranch { return [] }
            let outer = parser.beginChain()
            defer { parser.endChain(outer) }
            let branch = try parser.parseSuffixes(of: parser.placeholder, .ordinary)
            guard parser.token.endsBranch || parser.isAt(.end) else { throw parser.unexpectedToken }
            return [branch]
        }
    }

    // MARK: Arguments

    /// Parses a list in parentheses or square brackets.
    mutating func parseArguments(_ context: ExpressionContext) throws(SyntaxError) -> [ArgumentSyntax] {
        let isSubscript = isAt(.leftBracket)
        advance()
        let closing: SwiftToken.Kind = isSubscript ? .rightBracket : .rightParenthesis
        let arguments = try parseArguments(until: closing, isSubscript ? .ordinary : context.inBrackets)
        try expect(closing, isSubscript ? "',' or ']'" : "',' or ')'")
        return arguments
    }

    mutating func parseArguments(
        until closing: SwiftToken.Kind, _ context: ExpressionContext
    ) throws(SyntaxError) -> [ArgumentSyntax] {
        var arguments: [ArgumentSyntax] = []
        while !isAt(closing) {
            let label = parseLabel()
            arguments.append(ArgumentSyntax(label: label, value: try parseExpression(context)))
            guard take(.comma) else { break }
        }
        return arguments
    }

    /// Parses `label:`, if it is there. `_:` gives nil too.
    mutating func parseLabel() -> String? {
        guard isAt(.word), next.kind == .colon else { return nil }
        let isBlank = isAt(.underscore)
        let label = takeText()
        advance()
        return isBlank ? nil : label
    }

    mutating func parseTrailingClosures(_ context: ExpressionContext) throws(SyntaxError) -> [ArgumentSyntax] {
        guard isAt(.leftBrace), isAtTrailingClosure(context) else { return [] }
        var arguments = [ArgumentSyntax(value: try parseClosure(), isTrailing: true)]
        while isAt(.word), !isAt(.default), next.kind == .colon, token(after: next).kind == .leftBrace {
            let label = parseLabel()
            arguments.append(ArgumentSyntax(label: label, value: try parseClosure(), isTrailing: true))
        }
        return arguments
    }

    private func isAtTrailingClosure(_ context: ExpressionContext) -> Bool {
        switch context.place {
        case .ordinary: return !isAtObservers
        case .directive: return false
        case .beforeBlock: break
        }
        // The braces are the statement's own, unless what follows them can only go on with the expression.
        guard !next.startsLine, let follower = tokenAfterBlock else { return false }
        switch follower.kind {
        case .leftBrace, .comma: return true
        case .leftBracket, .leftParenthesis, .period, .infixOperator, .postfixOperator, .colon, .equal:
            return !follower.startsLine
        default: return follower.keyword == .where || follower.keyword == .as || follower.keyword == .is
        }
    }
}

extension ExpressionSyntax {
    fileprivate var canTakeTrailingClosure: Bool {
        switch kind {
        case .integer, .float, .bool, .nilLiteral, .string, .regex, .binding: false
        default: true
        }
    }
}
