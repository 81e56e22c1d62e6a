// `let`, `var` and accessors.
extension SyntaxParser {
    mutating func parseVariables() throws(SyntaxError) -> DeclarationSyntax.Kind {
        let isConstant = isAt(.let)
        advance()
        var variables: [VariableSyntax] = []
        repeat {
            var variable = VariableSyntax(pattern: try parseBindingPattern())
            if let name = variable.name { noteDeclaredName(name) }
            variable.type = try parseTypeAnnotation()
            variable.initialValue = take(.equal) ? try parseExpression() : nil
            if isAt(.leftBrace) { variable.accessors = try parseAccessors() }
            variables.append(variable)
        } while take(.comma)
        // In `var x, y: Int` the type is of both.
        for index in variables.indices.dropLast().reversed()
        where variables[index].type == nil && variables[index].initialValue == nil {
            variables[index].type = variables[index + 1].type
        }
        return .variables(variables, isConstant: isConstant)
    }

    /// Whether the brace that the parser is at opens `willSet` or `didSet`, and so is no trailing closure.
    var isAtObservers: Bool {
        let keyword = firstAccessor?.keyword
        return keyword == .willSet || keyword == .didSet
    }

    /// The keyword of the first accessor in the braces that the parser is at. Nil if they hold a getter's code.
    private var firstAccessor: SwiftToken? {
        var current = next
        while current.kind == .at { current = token(afterAttribute: current) }
        while current.keyword?.isModifier == true { current = token(after: current) }
        guard let keyword = current.keyword, keyword.introducesAccessor else { return nil }
        // These are ordinary names too, so `{ set.count }` and `{ get(key) }` are code.
        var follower = token(after: current)
        if follower.kind == .leftParenthesis, keyword != .get {
            follower = token(afterGroup: follower)
            guard follower.kind == .leftBrace else { return nil }
        }
        if [.read, .modify, .borrow, .mutate].contains(keyword) {
            // A getter is far more likely to call a function of such a name, as in `{ read { $0.value } }`.
            return follower.keyword?.introducesAccessor == true ? current : nil
        }
        let canFollow = [.leftBrace, .rightBrace, .semicolon, .at].contains(follower.kind)
        return canFollow || (follower.keyword != nil && follower.keyword != .as && follower.keyword != .is)
            ? current : nil
    }

    mutating func parseAccessors() throws(SyntaxError) -> [AccessorSyntax] {
        guard firstAccessor != nil else { return [AccessorSyntax(keyword: "get", body: try parseBody())] }
        let opening = token.start
        let outerStart = recoveryState.itemStart
        advance()
        var accessors: [AccessorSyntax] = []
        while !isAt(.rightBrace), !isAt(.end) {
            recoveryState.itemStart = token.start
            accessors.append(try parseAccessor(inBraceAt: opening))
            _ = take(.semicolon)
        }
        recoveryState.itemStart = outerStart
        try expectClosingBrace(of: opening)
        return accessors
    }

    private mutating func parseAccessor(inBraceAt opening: Int) throws(SyntaxError) -> AccessorSyntax {
        _ = try parseAttributes()
        let modifiers = parseModifiers()
        guard token.keyword?.introducesAccessor == true else {
            throw startsDeclaration(token) ? SyntaxError(.unclosed("{"), at: opening) : expected("an accessor or '}'")
        }
        var accessor = AccessorSyntax(keyword: takeText(), modifiers: modifiers)
        if take(.leftParenthesis) {
            accessor.parameterName = isAt(.underscore) ? takeText() : try parseIdentifier()
            try expect(.rightParenthesis, "')'")
        }
        accessor.effects = try parseEffects()
        if isAt(.leftBrace) { accessor.body = try parseBody() }
        return accessor
    }
}
