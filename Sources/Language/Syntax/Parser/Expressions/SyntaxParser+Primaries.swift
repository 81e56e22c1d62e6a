// Names, literals and the other expressions that have no operand before them.
extension SyntaxParser {
    mutating func parsePrimary(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax {
        let start = token.start
        switch token.kind {
        case .word: return node(try parseWord(context), from: start)
        case .number: return node(try parseNumber(), from: start)
        case .string: return node(.string(try parseString()), from: start)
        case .regex: return node(.regex(parseRegex()), from: start)
        case .period: return node(.member(nil, try parseMemberName()), from: start)
        case .leftParenthesis: return node(try parseTuple(context), from: start)
        case .leftBracket: return node(try parseCollection(context), from: start)
        case .leftBrace: return try parseClosure()
        case .backslash: return try parseKeyPath()
        case .at where isAtAttributedType: return try parseTypeExpression()
        case .poundWord:
            let (name, arguments) = try parseMacro(context)
            return node(.macro(name, arguments), from: start)
        case .infixOperator where next.kind == .comma || next.closesGroup:
            return node(.name(NameSyntax(takeText(), at: start)), from: start)
        default: throw expected("an expression")
        }
    }

    private mutating func parseWord(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax.Kind {
        if take(.true) { return .bool(true) }
        if take(.false) { return .bool(false) }
        if take(.nil) { return .nilLiteral }
        if take(.underscore) { return .wildcard }
        switch token.keyword {
        case .if, .switch: return .statement(try parseStatement())
        case .any where isAtExistential, .opaque where isAtWordBeforeName, .inout: return .type(try parseType())
        case .selfValue, .super, .initializer: break
        default: guard token.isIdentifier else { throw expected("an expression") }
        }
        if context.pattern == .binding, !isAtTypeOrCallee { return .binding(takeText()) }
        let start = token.start
        let name = parseName()
        try mention(name)
        guard isAt(.doubleColon) else { return .name(name) }
        // The tree has `Swift::max` as `Swift.max`.
        return .member(node(.name(name), from: start), try parseMemberName())
    }

    /// Outside brackets, an attribute that starts a line belongs to the next declaration.
    private var isAtAttributedType: Bool {
        !token.startsLine || ["(", "[", ",", ":"].contains(lexer[previousEnd - 1])
    }

    private var isAtExistential: Bool {
        isAtWordBeforeName || (lexer[next.start] == "~" && next.kind == .prefixOperator)
    }

    /// Under `let`, the `Shape` of `Shape.circle(r)` and of `Shape<Int>.circle(r)` binds nothing.
    private var isAtTypeOrCallee: Bool {
        let next = next
        return [.period, .doubleColon, .leftParenthesis, .leftBracket].contains(next.kind)
            || (next.start == token.end && lexer[next.start] == "<")
    }

    private mutating func mention(_ name: NameSyntax) throws(SyntaxError) {
        mentionedNames.append(name.text)
        guard lexer[name.offset] == "$", lexer[name.offset + 1].isDigit else { return }
        guard let index = UInt8(name.text.dropFirst()) else {
            throw SyntaxError(.unexpected(name.text), at: name.offset)
        }
        anonymousParameterCount = max(anonymousParameterCount, Int(index) + 1)
    }

    private mutating func parseName() -> NameSyntax {
        let start = token.start
        var name = NameSyntax(takeText(), at: start)
        name.argumentLabels = parseArgumentLabels()
        name.genericArguments = parseGenericArgumentsOfExpression()
        return name
    }

    /// Parses a period or `::`, and the name after it.
    mutating func parseMemberName() throws(SyntaxError) -> NameSyntax {
        advance()
        let start = token.start
        if isAt(.number) { return NameSyntax(takeText(), at: start) }
        // While someone types `value.`, the keyword on the next line is not the member.
        guard isAt(.word), !token.startsLine || token.isIdentifier else { throw expected("the name of a member") }
        try skipModuleSelector()
        return parseName()
    }

    /// Moves past the `Charts::` of `value.Charts::name`. Members of one name are not told apart by their module.
    mutating func skipModuleSelector() throws(SyntaxError) {
        guard next.kind == .doubleColon else { return }
        move(to: next.end)
        guard isOnSameLine(.word) else { throw expected("a name") }
    }

    /// Parses the `(from:to:)` of `move(from:to:)`, if it is there.
    private mutating func parseArgumentLabels() -> [String?]? {
        guard isOnSameLine(.leftParenthesis) else { return nil }
        let start = mark
        advance()
        var labels: [String?] = []
        while isAt(.word), next.kind == .colon { labels.append(parseLabel()) }
        if !labels.isEmpty, take(.rightParenthesis) { return labels }
        rewind(to: start)
        return nil
    }

    mutating func parseMacro(_ context: ExpressionContext) throws(SyntaxError) -> (NameSyntax, [ArgumentSyntax]) {
        move(to: token.start + 1)
        try skipModuleSelector()
        let start = token.start
        var name = NameSyntax(takeText(), at: start)
        name.genericArguments = parseGenericArgumentsOfExpression()
        let arguments = isOnSameLine(.leftParenthesis) ? try parseArguments(.ordinary) : []
        return (name, arguments + (try parseTrailingClosures(context)))
    }

    private mutating func parseNumber() throws(SyntaxError) -> ExpressionSyntax.Kind {
        guard let value = NumberLiteral.value(of: lexer.slice(token.range)) else {
            throw SyntaxError(.badNumber(tokenText), at: token.start)
        }
        advance()
        return value
    }

    private mutating func parseRegex() -> String {
        let delimiter = lexer.offset(from: token.start) { $0 == "#" } - token.start + 1
        defer { advance() }
        return lexer.text(in: token.start + delimiter..<token.end - delimiter)
    }

    private mutating func parseTuple(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax.Kind {
        // Only a function type's parameter has two names: `(_ value: Int) -> Void`.
        if next.keyword == .underscore, token(after: next).isIdentifier { return .type(try parseType()) }
        return .inParentheses(try parseArguments(context))
    }

    private mutating func parseCollection(_ context: ExpressionContext) throws(SyntaxError) -> ExpressionSyntax.Kind {
        if token(after: next).keyword == .of, next.kind == .number || next.kind == .word {
            return .type(try parseCollectionType())
        }
        advance()
        if take(.colon) {
            try expect(.rightBracket, "']'")
            return .dictionary([])
        }
        var elements: [ExpressionSyntax] = []
        var values: [ExpressionSyntax] = []
        while !isAt(.rightBracket) {
            elements.append(try parseExpression(context.inBrackets))
            if elements.count == 1 ? isAt(.colon) : !values.isEmpty {
                try expect(.colon, "':'")
                values.append(try parseExpression(context.inBrackets))
            }
            guard take(.comma) else { break }
        }
        try expect(.rightBracket, "',' or ']'")
        return values.isEmpty ? .array(elements) : .dictionary(zip(elements, values).map { (key: $0, value: $1) })
    }
}
