extension SyntaxParser {
    mutating func parseType() throws(SyntaxError) -> TypeSyntax {
        try descend()
        defer { ascend() }
        if let qualifier = try parseTypeQualifier() { return .qualified(qualifier, try parseType()) }
        if isAtTypePrefix(.opaque) || isAtTypePrefix(.any) {
            let isOpaque = isAt(.opaque)
            advance()
            let constraint = try parseType()
            return isOpaque ? .opaque(constraint) : .existential(constraint)
        }
        let first = try parseSimpleType()
        guard isAt(text: "&") else { return first }
        var parts = [first]
        while take(text: "&") {
            // `any P & any Q` is an error that SwiftParser leaves to the compiler.
            parts.append(isAtTypePrefix(.any) ? try parseType() : try parseSimpleType())
        }
        return .composition(parts)
    }

    /// Parses `: Type`, if it is there.
    mutating func parseTypeAnnotation() throws(SyntaxError) -> TypeSyntax? {
        take(.colon) ? try parseType() : nil
    }

    /// Parses `-> Type`, if it is there.
    mutating func parseResultType() throws(SyntaxError) -> TypeSyntax? {
        take(.arrow) ? try parseType() : nil
    }

    mutating func parseEffects() throws(SyntaxError) -> EffectsSyntax {
        var effects = EffectsSyntax()
        // On a new line, `async let` starts the next declaration.
        if isAt(.async) || isAt(.reasync), !token.startsLine || next.keyword != .let {
            effects.isAsync = true
            advance()
        }
        guard take(.throws) || take(.rethrows) else { return effects }
        effects.isThrowing = true
        if isOnSameLine(.leftParenthesis) {
            advance()
            effects.thrownType = try parseType()
            try expect(.rightParenthesis, "')'")
        }
        return effects
    }

    /// Whether what follows makes a function type of the parentheses before it.
    func continuesFunctionType(_ token: SwiftToken) -> Bool {
        let afterAsync = token.keyword == .async ? self.token(after: token) : token
        return afterAsync.kind == .arrow || afterAsync.keyword == .throws || afterAsync.keyword == .rethrows
    }

    /// Whether a contextual keyword is one here, and not the name of a type.
    private func isAtTypePrefix(_ keyword: SwiftKeyword) -> Bool {
        guard isAt(keyword) else { return false }
        let next = next
        return next.kind == .word || next.kind == .at || next.kind == .leftParenthesis || next.kind == .leftBracket
            || next.kind == .prefixOperator
    }

    private mutating func parseTypeQualifier() throws(SyntaxError) -> String? {
        if isAt(.at) { return try parseTypeAttribute() }
        guard let keyword = token.keyword, keyword.isTypeSpecifier || keyword == .each || keyword == .repeat,
            isAtTypePrefix(keyword)
        else { return nil }
        advance()
        if keyword == .nonisolated, isAt(.leftParenthesis), touchesPrevious { skipGroup() }
        return keyword.rawValue
    }

    private mutating func parseTypeAttribute() throws(SyntaxError) -> String {
        advance()
        var name = try parseIdentifier("the name of an attribute")
        while take(.period) || take(.doubleColon) { name = try parseIdentifier() }
        // In `@escaping(Int) -> Void` the parentheses belong to the function.
        let takesArguments = name != "escaping" && name != "autoclosure" && name != "Sendable"
        if takesArguments, isAt(.leftParenthesis), touchesPrevious, !continuesFunctionType(token(afterGroup: token)) {
            skipGroup()
        }
        return "@" + name
    }

    /// A type with its suffixes, such as `[Int]?` or `Edge.Set`.
    private mutating func parseSimpleType() throws(SyntaxError) -> TypeSyntax {
        let outer = beginChain()
        defer { endChain(outer) }
        let isSuppressed = takeOperator(startingWith: "~")
        var type = try parsePrimaryType()
        while true {
            if isAt(.postfixOperator), take(text: "?") {
                type = .optional(type)
            } else if isAt(.postfixOperator), take(text: "!") {
                type = .implicitlyUnwrapped(type)
            } else if isAt(.period), next.kind == .word, next.keyword != .selfValue, !isAtMemberOfValue {
                advance()
                try skipModuleSelector()
                if take(text: "Type") || take(text: "Protocol") {
                    type = .metatype(type)
                } else {
                    type = .member(type, takeText(), try parseGenericArgumentsOfType())
                }
            } else {
                return isSuppressed ? .qualified("~", type) : type
            }
            try lengthenChain()
        }
    }

    /// Whether a period starts a line, and so the next statement or a modifier, more likely than a nested type.
    private var isAtMemberOfValue: Bool { token.startsLine && lexer[token.end].value >= UInt8(ascii: "a") }

    private mutating func parsePrimaryType() throws(SyntaxError) -> TypeSyntax {
        switch token.kind {
        case .word where token.isIdentifier || isAt(.underscore): return try parseNamedType()
        case .leftParenthesis: return try parseTupleOrFunctionType()
        case .leftBracket: return try parseCollectionType()
        default: throw expected("a type")
        }
    }

    /// `Int` or `Set<Int>`. The tree has `Swift::Int` as `Swift.Int`.
    mutating func parseNamedType() throws(SyntaxError) -> TypeSyntax {
        let name = takeText()
        guard take(.doubleColon) else { return .named(name, try parseGenericArgumentsOfType()) }
        guard isOnSameLine(.word) else { throw expected("a name") }
        return .member(.named(name, []), takeText(), try parseGenericArgumentsOfType())
    }

    /// `[Int]`, `[String: Int]` or `[3 of Int]`.
    mutating func parseCollectionType() throws(SyntaxError) -> TypeSyntax {
        advance()
        let first = try parseGenericArgument()
        let type: TypeSyntax =
            if take(.colon) {
                .dictionary(key: first, value: try parseType())
            } else if take(.of) {
                .named("InlineArray", [first, try parseType()])
            } else {
                .array(first)
            }
        try expect(.rightBracket, "']'")
        return type
    }

    private mutating func parseTupleOrFunctionType() throws(SyntaxError) -> TypeSyntax {
        advance()
        var elements: [(label: String?, type: TypeSyntax)] = []
        while !isAt(.rightParenthesis) {
            let label = parseParameterNames()?.first
            let type = try parseType()
            elements.append((label == "_" ? nil : label, take(text: "...") ? .variadic(type) : type))
            guard take(.comma) else { break }
        }
        try expect(.rightParenthesis, "',' or ')'")
        if continuesFunctionType(token) {
            let effects = try parseEffects()
            try expect(.arrow, "'->'")
            return .function(parameters: elements.map(\.type), effects: effects, result: try parseType())
        }
        return elements.count == 1 && elements[0].label == nil ? elements[0].type : .tuple(elements)
    }

    /// Moves past a bracket and all that it holds.
    mutating func skipGroup() {
        var open = 0
        repeat {
            if token.opensGroup { open += 1 }
            if token.closesGroup { open -= 1 }
            advance()
        } while open > 0 && !isAt(.end)
    }
}
