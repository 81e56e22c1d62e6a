// Expressions with operators and prefixes.
extension SyntaxParser {
    mutating func parseExpression(_ context: ExpressionContext = .ordinary) throws(SyntaxError) -> ExpressionSyntax {
        try descend()
        let outer = beginChain()
        defer {
            endChain(outer)
            ascend()
        }
        let first = try parseOperand(context)
        var links: [OperatorSequence.Link] = []
        var ends: [Int] = []
        while let link = try parseLink(context) {
            links.append(link)
            ends.append(previousEnd)
            try lengthenChain()
        }
        guard !links.isEmpty else { return first }
        let sequence = OperatorSequence(first: first, links: links, ends: ends)
        if let folded = StandardOperators.fold(sequence) { return folded }
        return node(.sequence(sequence), from: first.range.lowerBound)
    }

    /// Makes a node that ends with the last token taken. It is `mutating` so that a call reads the parser's position
    /// after its arguments have been parsed, and not before.
    mutating func node(_ kind: ExpressionSyntax.Kind, from start: Int) -> ExpressionSyntax {
        ExpressionSyntax(kind, at: range(from: start))
    }

    /// Parses an operator and what stands to its right, if one comes next.
    private mutating func parseLink(_ context: ExpressionContext) throws(SyntaxError) -> OperatorSequence.Link? {
        switch token.kind {
        case .infixOperator where isAt(text: "?"), .prefixOperator where isAt(text: "?"):
            advance()
            let then = try parseExpression(context.inBrackets)
            try expect(.colon, "':'")
            return .ternary(then: then, else: try parseOperand(context))
        case .equal where !context.isPattern, .infixOperator:
            return .infix(takeText(), try parseOperand(context))
        case .word where isAt(.is):
            // On a new line, `is` can only go on with the expression: a pattern has `case` before it.
            advance()
            return .cast(.check, try parseType())
        case .word where isAt(.as):
            advance()
            let kind: CastKind = takeMark("?") ? .conditional : takeMark("!") ? .forced : .coercion
            return .cast(kind, try parseType())
        default:
            return nil
        }
    }

    /// Takes the `?` or `!` that is written directly after a keyword.
    mutating func takeMark(_ mark: StaticString) -> Bool { touchesPrevious && take(text: mark) }

    private mutating func parseOperand(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax {
        if token.keyword != nil, let prefixed = try parseKeywordPrefix(context) { return prefixed }
        let start = mark
        let nameCount = mentionedNames.count
        let operand = try parseUnary(context)
        guard start.token.kind == .leftParenthesis, continuesFunctionType(token) else { return operand }
        // What looked like a tuple was the parameters of a function type, as in `[(Int) -> Void]()`.
        mentionedNames.removeSubrange(nameCount...)
        rewind(to: start)
        return try parseTypeExpression()
    }

    mutating func parseTypeExpression() throws(SyntaxError) -> ExpressionSyntax {
        let start = token.start
        return node(.type(try parseType()), from: start)
    }

    /// Parses an expression that starts with a word such as `try` or `await`, if one comes next.
    private mutating func parseKeywordPrefix(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax? {
        let start = token.start
        switch token.keyword {
        case .try:
            advance()
            let kind: TryKind = takeMark("?") ? .optional : takeMark("!") ? .forced : .plain
            return node(.tryExpression(kind, try parseExpression(context)), from: start)
        case .await where isOperand(next, canBeOnNextLine: true), .unsafe where isAtUnsafeExpression, .repeat:
            return node(.keyword(takeText(), try parseExpression(context)), from: start)
        case .consume where isAtWordBeforeName, .copy where isAtWordBeforeName, .each where isAtWordBeforeName:
            return node(.keyword(takeText(), try parseUnary(context)), from: start)
        case .let where context.isPattern, .var where context.isPattern:
            advance()
            return try parseExpression(ExpressionContext(place: context.place, pattern: .binding))
        case .is where context.isPattern:
            advance()
            return node(.typeCheck(try parseType()), from: start)
        default:
            return nil
        }
    }

    /// Whether a word has a name after it on its line, which makes a keyword of it: `copy x`, but not `copy(x)`.
    var isAtWordBeforeName: Bool {
        let next = next
        return !next.startsLine && (next.isIdentifier || next.keyword == .selfValue)
    }

    private var isAtUnsafeExpression: Bool {
        let next = next
        return next.start > token.end && next.kind != .leftBrace && isOperand(next)
    }

    /// Whether a token can start an expression.
    func isOperand(_ token: SwiftToken, canBeOnNextLine: Bool = false) -> Bool {
        guard canBeOnNextLine || !token.startsLine else { return false }
        switch token.kind {
        case .number, .string, .regex, .poundWord, .leftParenthesis, .leftBracket, .leftBrace, .backslash,
            .prefixOperator, .unclosedString, .unclosedRegex, .editorPlaceholder:
            return true
        case .period:
            return !lexer.isLeftBound(at: token.start)
        case .word:
            switch token.keyword {
            case .selfValue, .super, .initializer, .true, .false, .nil, .try, .if, .switch, .underscore, .repeat:
                return true
            default:
                return token.isIdentifier
            }
        default:
            return false
        }
    }

    private mutating func parseUnary(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax {
        guard isAt(.prefixOperator) else { return try parsePostfix(context) }
        try descend()
        defer { ascend() }
        let start = token.start
        let name = takeText()
        let isBeforeNumber = isAt(.number)
        let operand = try parseUnary(context)
        switch (name, operand.kind) {
        case ("&", _): return node(.inOut(operand), from: start)
        case ("-", .integer(let value)) where isBeforeNumber: return node(.integer(-value), from: start)
        case ("-", .float(let value)) where isBeforeNumber: return node(.float(-value), from: start)
        default: return node(.prefix(name, operand), from: start)
        }
    }
}
