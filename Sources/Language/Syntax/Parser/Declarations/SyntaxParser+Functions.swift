// Functions, initialisers and subscripts.
extension SyntaxParser {
    /// What has a list of parameters, which decides what a lone name in it means.
    enum ParameterOwner {
        /// A lone name is also the label.
        case function
        /// A lone name is no label.
        case subscripting
        /// No name is a label.
        case operatorFunction
        /// No name is a label, and types are optional.
        case closure
        /// Names are optional.
        case enumCase
    }

    mutating func parseFunction(_ keyword: FunctionSyntax.Keyword) throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        var function = FunctionSyntax(keyword: keyword, name: keyword.rawValue)
        var owner: ParameterOwner = keyword == .subscript ? .subscripting : .function
        if keyword == .function, token.isOperator {
            owner = .operatorFunction
            function.name = parseOperatorName()
        } else if keyword == .function {
            function.name = try parseIdentifier()
        }
        noteDeclaredName(function.name)
        function.isFailable = keyword == .initializer && (take(text: "?") || take(text: "!"))
        function.generics = try parseGenericParameters()
        if keyword != .deinitializer { function.parameters = try parseParameters(of: owner) }
        function.effects = try parseEffects()
        function.result = try parseResultType()
        function.generics.requirements += try parseWhereClause()
        if isAt(.leftBrace), keyword == .subscript {
            function.accessors = try parseAccessors()
        } else if isAt(.leftBrace) {
            function.body = try parseBody()
        }
        return .function(function)
    }

    /// In `func ==<T>(…)` the last character of the token opens the generic parameters.
    private mutating func parseOperatorName() -> String {
        let opensGenerics = token.range.count > 1 && lexer[token.end - 1] == "<" && next.kind == .word
        let name = token.start..<token.end - (opensGenerics ? 1 : 0)
        move(to: name.upperBound)
        return lexer.text(in: name)
    }

    mutating func parseParameters(of owner: ParameterOwner) throws(SyntaxError) -> [ParameterSyntax] {
        try expect(.leftParenthesis, "'('")
        var parameters: [ParameterSyntax] = []
        while !isAt(.rightParenthesis) {
            parameters.append(try parseParameter(of: owner))
            guard take(.comma) else { break }
        }
        try expect(.rightParenthesis, "',' or ')'")
        return parameters
    }

    private mutating func parseParameter(of owner: ParameterOwner) throws(SyntaxError) -> ParameterSyntax {
        // Before an associated value with no name, an attribute is part of the type.
        var parameter = ParameterSyntax(attributes: owner == .enumCase ? [] : try parseAttributes(), name: "_")
        if isAt(.underscoredConst), next.kind == .word { advance() }
        if let names = parseParameterNames() {
            parameter.name = names.second ?? names.first
            let isLabel = owner == .function || owner == .enumCase || (owner == .subscripting && names.second != nil)
            parameter.label = isLabel && names.first != "_" ? names.first : nil
        } else if owner == .closure, isAt(.word) {
            parameter.name = takeText()
            if token.isIdentifier { parameter.name = takeText() }
            return parameter
        } else if owner != .enumCase {
            throw expected("a parameter's name and type")
        }
        parameter.type = try parseType()
        parameter.isVariadic = take(text: "...")
        parameter.defaultValue = take(.equal) ? try parseExpression() : nil
        return parameter
    }

    /// Parses `name:` or `label name:`, if one is there.
    mutating func parseParameterNames() -> (first: String, second: String?)? {
        guard isAt(.word) else { return nil }
        let next = next
        let hasSecond = next.kind == .word && token(after: next).kind == .colon
        guard hasSecond || next.kind == .colon else { return nil }
        let names = (first: takeText(), second: hasSecond ? takeText() : nil)
        advance()
        return names
    }
}
