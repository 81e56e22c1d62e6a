// The clauses of `if`, `guard` and `while`, and the patterns of `let` and `for`.
extension SyntaxParser {
    mutating func parseConditions(_ context: ExpressionContext) throws(SyntaxError) -> [ConditionSyntax] {
        var conditions: [ConditionSyntax] = []
        repeat {
            conditions.append(try parseCondition(context))
        } while take(.comma)
        return conditions
    }

    /// A condition can start with a closure, but only to call it.
    private var isAtBlockOfStatement: Bool {
        guard isAt(.leftBrace) else { return false }
        guard let follower = tokenAfterBlock else { return true }
        return follower.kind != .leftParenthesis || follower.startsLine
    }

    private mutating func parseCondition(_ context: ExpressionContext) throws(SyntaxError) -> ConditionSyntax {
        guard !isAtBlockOfStatement else { throw expected("a condition") }
        if isAt(text: "#available") || isAt(text: "#unavailable") { return try parseAvailability() }
        if take(.case) {
            let pattern = try parseExpression(ExpressionContext(pattern: .matching))
            _ = try parseTypeAnnotation()
            try expect(.equal, "'='")
            return .match(pattern: pattern, value: try parseExpression(context))
        }
        guard take(.let) || take(.var) else { return .expression(try parseExpression(context)) }
        let pattern = try parseExpression(ExpressionContext(place: context.place, pattern: .binding))
        let type = try parseTypeAnnotation()
        if take(.equal) { return .optionalBinding(pattern: pattern, type: type, value: try parseExpression(context)) }
        guard case .binding(let name) = pattern.kind else { throw expected("'='") }
        mentionedNames.append(name)
        let value = ExpressionSyntax(.name(NameSyntax(name, at: pattern.range.lowerBound)), at: pattern.range)
        return .optionalBinding(pattern: pattern, type: type, value: value)
    }

    private mutating func parseAvailability() throws(SyntaxError) -> ConditionSyntax {
        let isNegated = isAt(text: "#unavailable")
        advance()
        try expect(.leftParenthesis, "'('")
        var versions: [String: [Int]] = [:]
        repeat {
            if take(text: "*") || isAt(.rightParenthesis) { continue }
            let platform = try parseIdentifier("a platform")
            versions[platform] = try parseVersion()
        } while take(.comma)
        try expect(.rightParenthesis, "',' or ')'")
        return .availability(versions: versions, isNegated: isNegated)
    }

    /// The lexer sees `17.0.1` as a number and a member.
    private mutating func parseVersion() throws(SyntaxError) -> [Int] {
        var version: [Int] = []
        while isAt(.number) {
            for part in tokenText.split(separator: ".") {
                guard let number = Int(part) else { throw expected("a version") }
                version.append(number)
            }
            advance()
            guard take(.period) else { break }
        }
        return version
    }

    /// Parses a name, `_`, or a tuple of those.
    mutating func parseBindingPattern() throws(SyntaxError) -> ExpressionSyntax {
        let start = token.start
        if take(.underscore) { return node(.wildcard, from: start) }
        guard take(.leftParenthesis) else { return node(.binding(try parseIdentifier()), from: start) }
        try descend()
        defer { ascend() }
        var elements: [ArgumentSyntax] = []
        while !isAt(.rightParenthesis) {
            let label = parseLabel()
            _ = take(.var) || take(.let)
            elements.append(ArgumentSyntax(label: label, value: try parseBindingPattern()))
            guard take(.comma) else { break }
        }
        try expect(.rightParenthesis, "',' or ')'")
        return node(.inParentheses(elements), from: start)
    }
}

extension ExpressionSyntax.Kind {
    /// One element with no label makes no tuple.
    static func inParentheses(_ elements: [ArgumentSyntax]) -> Self {
        elements.count == 1 && elements[0].label == nil ? .parenthesized(elements[0].value) : .tuple(elements)
    }
}
