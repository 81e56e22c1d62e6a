// `if`, `guard`, `switch` and `do`.
extension SyntaxParser {
    /// Parses a whole chain of `else if` in a loop, since real ones are longer than the limit on nesting.
    mutating func parseIf() throws(SyntaxError) -> StatementSyntax.Kind {
        let outer = beginChain()
        defer { endChain(outer) }
        advance()
        let conditions = try parseConditions(.beforeBlock)
        let then = try parseBlock()
        var alternatives: [(start: Int, conditions: [ConditionSyntax], then: [StatementSyntax])] = []
        var otherwise: [StatementSyntax]?
        while otherwise == nil, take(.else) {
            let start = token.start
            if take(.if) {
                alternatives.append((start, try parseConditions(.beforeBlock), try parseBlock()))
            } else {
                otherwise = try parseBlock()
            }
        }
        for alternative in alternatives.reversed() {
            try lengthenChain()
            let kind = StatementSyntax.Kind.ifStatement(alternative.conditions, then: alternative.then, else: otherwise)
            otherwise = [StatementSyntax(kind, at: range(from: alternative.start))]
        }
        return .ifStatement(conditions, then: then, else: otherwise)
    }

    mutating func parseGuard() throws(SyntaxError) -> StatementSyntax.Kind {
        advance()
        let conditions = try parseConditions(.ordinary)
        try expect(.else)
        return .guardStatement(conditions, else: try parseBlock())
    }

    mutating func parseSwitch() throws(SyntaxError) -> StatementSyntax.Kind {
        advance()
        let subject = try parseExpression(.beforeBlock)
        let opening = token.start
        try expect(.leftBrace, "'{'")
        let items = try parseSwitchItems()
        try expectClosingBrace(of: opening)
        return .switchStatement(subject, items)
    }

    var isAtSwitchCase: Bool {
        let first = isAt(.poundIf) ? firstTokenInConditional(after: [.poundIf, .poundElseif, .poundElse]) : token
        if first.kind == .at { return lexer.has("@unknown", at: first.start) }
        return first.keyword == .case || first.keyword == .default
    }

    private mutating func parseSwitchItems() throws(SyntaxError) -> [SwitchItem] {
        var items: [SwitchItem] = []
        while !isAt(.rightBrace), !isAt(.end), !token.endsBranch {
            if isAt(.poundIf) {
                let conditional = try parseConditional { parser throws(SyntaxError) in try parser.parseSwitchItems() }
                items.append(.conditional(conditional))
            } else if isAt(text: "#warning") || isAt(text: "#error") {
                _ = try parseMacro(.ordinary)
            } else {
                items.append(.switchCase(try parseSwitchCase()))
            }
        }
        return items
    }

    private mutating func parseSwitchCase() throws(SyntaxError) -> CaseSyntax {
        _ = try parseAttributes()
        var labels: [CaseSyntax.Label] = []
        if !take(.default) {
            guard take(.case) else {
                throw SyntaxError(.expected("'case' or 'default'", found: tokenText), at: token.start)
            }
            labels = try parseCaseLabels(in: .ordinary)
        }
        try expect(.colon, "':'")
        return CaseSyntax(labels: labels, statements: try parseStatements())
    }

    private mutating func parseCaseLabels(in place: ExpressionContext.Place) throws(SyntaxError) -> [CaseSyntax.Label] {
        var labels: [CaseSyntax.Label] = []
        repeat {
            let pattern =
                isAt(.where) && place == .beforeBlock
                ? ExpressionSyntax(.binding("error"), at: token.start..<token.start)
                : try parseExpression(ExpressionContext(place: place, pattern: .matching))
            let filter = take(.where) ? try parseExpression(ExpressionContext(place: place)) : nil
            labels.append(CaseSyntax.Label(pattern: pattern, filter: filter))
        } while take(.comma)
        return labels
    }

    mutating func parseDo() throws(SyntaxError) -> StatementSyntax.Kind {
        advance()
        let effects = try parseEffects()
        let statements = try parseBlock()
        var catches: [CaseSyntax] = []
        while take(.catch) {
            let labels = isAt(.leftBrace) ? [] : try parseCaseLabels(in: .beforeBlock)
            catches.append(CaseSyntax(labels: labels, statements: try parseBlock()))
        }
        return .doStatement(statements, catches: catches, thrownType: effects.thrownType)
    }
}
