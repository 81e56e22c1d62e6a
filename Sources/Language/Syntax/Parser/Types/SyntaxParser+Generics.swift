extension SyntaxParser {
    /// Parses `<T: Hashable, each U, let count: Int>`, if it is there.
    mutating func parseGenericParameters() throws(SyntaxError) -> GenericsSyntax {
        var generics = GenericsSyntax()
        guard takeOperator(startingWith: "<") else { return generics }
        repeat {
            if isAtOperator(startingWith: ">") { break }
            _ = try parseAttributes()
            let isValue = take(.let)
            if isAt(.each), next.kind == .word { advance() }
            let name = try parseIdentifier("the name of a generic parameter")
            generics.parameters.append(name)
            if let constraint = try parseTypeAnnotation(), !isValue {
                generics.requirements.append(.conformance(.named(name, []), to: constraint))
            }
        } while take(.comma)
        guard takeOperator(startingWith: ">") else { throw expected("',' or '>'") }
        return generics
    }

    /// Parses `where T: Hashable, T.Element == Int`, if it is there.
    mutating func parseWhereClause() throws(SyntaxError) -> [GenericsSyntax.Requirement] {
        guard take(.where) else { return [] }
        var requirements: [GenericsSyntax.Requirement] = []
        repeat {
            let subject = try parseGenericArgument()
            if take(.colon) {
                requirements.append(.conformance(subject, to: try parseType()))
            } else if take(text: "==") {
                requirements.append(.sameType(subject, try parseGenericArgument()))
            } else {
                throw expected("':' or '=='")
            }
        } while take(.comma) && !isAt(.leftBrace)
        return requirements
    }

    /// A type, or the number that a value parameter takes.
    mutating func parseGenericArgument() throws(SyntaxError) -> TypeSyntax {
        let isNegative = isAt(text: "-") && next.kind == .number
        if isNegative { advance() }
        guard isAt(.number) else { return try parseType() }
        guard case .integer(let magnitude) = NumberLiteral.value(of: lexer.slice(token.range)),
            let value = Int(exactly: magnitude)
        else { throw expected("a type") }
        advance()
        return .integer(isNegative ? -value : value)
    }

    /// The arguments after a name in a type. With a space before it, `<` may be a comparison: `x as Int < y`.
    mutating func parseGenericArgumentsOfType() throws(SyntaxError) -> [TypeSyntax] {
        guard isAtOperator(startingWith: "<") else { return [] }
        if touchesPrevious { return try parseGenericArguments() }
        return parseGenericArguments { _ in true }
    }

    /// The arguments after a name in an expression, where only the token after `>` tells them from comparisons.
    mutating func parseGenericArgumentsOfExpression() -> [TypeSyntax] {
        guard isAtOperator(startingWith: "<") else { return [] }
        return parseGenericArguments { parser in
            switch parser.token.kind {
            case .rightParenthesis, .rightBracket, .rightBrace, .leftBrace, .leftParenthesis, .leftBracket, .period,
                .comma, .colon, .semicolon, .postfixOperator, .end:
                true
            default: parser.token.startsLine || parser.isAt(text: "&")
            }
        }
    }

    /// Takes nothing unless arguments can be parsed and the token after them passes a test.
    private mutating func parseGenericArguments(ifFollowedBy isFollower: (SyntaxParser) -> Bool) -> [TypeSyntax] {
        let start = mark
        let outer = beginChain()
        defer { endChain(outer) }
        if let arguments = try? parseGenericArguments(), isFollower(self) { return arguments }
        rewind(to: start)
        return []
    }

    private mutating func parseGenericArguments() throws(SyntaxError) -> [TypeSyntax] {
        move(to: token.start + 1)
        var arguments: [TypeSyntax] = []
        while !isAtOperator(startingWith: ">") {
            arguments.append(try parseGenericArgument())
            guard take(.comma) else { break }
        }
        guard takeOperator(startingWith: ">") else { throw expected("',' or '>'") }
        return arguments
    }
}
