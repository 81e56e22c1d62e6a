// `#if`, wherever it stands.
extension SyntaxParser {
    /// Parses from `#if` to `#endif`.
    mutating func parseConditional<Element>(
        _ parseElements: (inout SyntaxParser) throws(SyntaxError) -> [Element]
    ) throws(SyntaxError) -> ConditionalSyntax<Element> {
        let start = token.start
        let conditional = try parseBranches(parseElements)
        guard take(.poundEndif) else { throw SyntaxError(.unclosed("#if"), at: start) }
        return conditional
    }

    /// Parses from `#if` to where `#endif` should be.
    mutating func parseBranches<Element>(
        _ parseElements: (inout SyntaxParser) throws(SyntaxError) -> [Element]
    ) throws(SyntaxError) -> ConditionalSyntax<Element> {
        try descend()
        defer { ascend() }
        var branches: [ConditionalSyntax<Element>.Branch] = []
        repeat {
            let start = token.start
            let isElse = isAt(.poundElse)
            advance()
            let condition = isElse ? nil : try parseBuildCondition()
            let directive = lexer.text(in: range(from: start))
            branches.append(.init(condition: condition, directive: directive, elements: try parseElements(&self)))
            if isElse { break }
        } while isAt(.poundElseif) || isAt(.poundElse)
        return ConditionalSyntax(branches: branches)
    }

    private mutating func parseBuildCondition() throws(SyntaxError) -> ExpressionSyntax {
        guard !token.startsLine else { throw expected("a condition") }
        let nameCount = mentionedNames.count
        defer { mentionedNames.removeSubrange(nameCount...) }
        return try parseExpression(ExpressionContext(place: .directive))
    }

    /// The first token within the `#if` that the parser is at, which says what kind of thing its branches hold.
    /// - Parameter directives: Those that may come before it.
    func firstTokenInConditional(after directives: [SwiftToken.Kind]) -> SwiftToken {
        var current = token
        for _ in 0..<SyntaxLimits.nesting {
            guard directives.contains(current.kind) else { break }
            current = token(afterDirective: current)
        }
        return current
    }

    func token(afterDirective directive: SwiftToken) -> SwiftToken {
        var current = directive
        while current.kind != .end {
            // A condition goes on over a line break that has an operator on either side.
            let continues = current.kind == .infixOperator
            current = token(after: current)
            if current.kind == .poundIf || current.endsBranch { break }
            if current.startsLine, !continues, current.kind != .infixOperator { break }
        }
        return current
    }
}
