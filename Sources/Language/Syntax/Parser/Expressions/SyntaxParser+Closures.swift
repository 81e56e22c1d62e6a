extension SyntaxParser {
    private struct ClosureSignature {
        var attributes: [AttributeSyntax] = []
        var captures: [ClosureSyntax.Capture] = []
        var parameters: [ParameterSyntax]?
        var result: TypeSyntax?
    }

    mutating func parseClosure() throws(SyntaxError) -> ExpressionSyntax {
        let opening = token.start
        let nameCount = mentionedNames.count
        advance()
        let signature = isAtClosureSignature ? try parseClosureSignature() : ClosureSignature()
        // A `$0` among the captures belongs to the closure around this one.
        let outerCount = anonymousParameterCount
        anonymousParameterCount = 0
        defer { anonymousParameterCount = outerCount }
        let statements = try parseStatements(closingBraceAt: opening)
        let closure = ClosureSyntax(
            attributes: signature.attributes, captures: signature.captures, parameters: signature.parameters,
            result: signature.result, statements: statements, anonymousParameterCount: anonymousParameterCount,
            mentionedNames: namesMentioned(since: nameCount))
        return node(.closure(closure), from: opening)
    }

    /// Also drops the repeats from the list, so that the closures around this one have less to read.
    mutating func namesMentioned(since count: Int) -> Set<String> {
        let names = Set(mentionedNames[count...])
        if names.count < mentionedNames.count - count { mentionedNames.replaceSubrange(count..., with: names) }
        return names
    }

    /// Only skips tokens. To try parsing the captures would take exponential time when they hold closures.
    private var isAtClosureSignature: Bool {
        var current = token
        while current.kind == .at { current = token(afterAttribute: current) }
        if current.kind == .leftBracket { current = token(afterGroup: current) }
        if current.kind == .leftParenthesis {
            current = token(afterGroup: current)
        } else {
            while current.isIdentifier || current.keyword == .underscore {
                current = token(after: current)
                guard current.kind == .comma else { break }
                current = token(after: current)
            }
        }
        return current.keyword == .in || continuesFunctionType(current)
            || (current.keyword == .async && token(after: current).keyword == .in)
    }

    private mutating func parseClosureSignature() throws(SyntaxError) -> ClosureSignature {
        var signature = ClosureSignature(attributes: try parseAttributes())
        if take(.leftBracket) {
            while !isAt(.rightBracket) {
                signature.captures.append(try parseCapture())
                guard take(.comma) else { break }
            }
            try expect(.rightBracket, "',' or ']'")
        }
        if isAt(.leftParenthesis) {
            signature.parameters = try parseParameters(of: .closure)
        } else if token.isIdentifier || isAt(.underscore) {
            var parameters: [ParameterSyntax] = []
            repeat {
                parameters.append(ParameterSyntax(name: takeText()))
            } while take(.comma) && !isAt(.in)
            signature.parameters = parameters
        }
        _ = try parseEffects()
        signature.result = try parseResultType()
        try expect(.in)
        return signature
    }

    private mutating func parseCapture() throws(SyntaxError) -> ClosureSyntax.Capture {
        var ownership: String?
        if isAt(.weak) || isAt(.unowned), next.kind == .word || next.kind == .leftParenthesis {
            ownership = takeText()
            if isAt(.leftParenthesis) { skipGroup() }
        }
        let name = isAt(.selfValue) ? takeText() : try parseIdentifier("a name to capture")
        let value = take(.equal) ? try parseExpression() : nil
        if value == nil { mentionedNames.append(name) }
        return ClosureSyntax.Capture(name: name, value: value, ownership: ownership)
    }
}
