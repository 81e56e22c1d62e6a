extension SyntaxParser {
    /// Most modifiers are names too, so a file can hold any number in a row, and each would look ahead to the last.
    private static let mostModifiers = 16

    /// Whether a declaration starts here, at the top of a file or in code.
    var isAtDeclaration: Bool {
        if isAt(.at) { return true }
        if isAt(.poundIf) { return isAtConditionalAttributes }
        // In code, `init(…)` calls another initialiser.
        if isAt(.initializer) { return !isInCode }
        return startsDeclaration(token)
    }

    /// Whether a word is a declaration's keyword, or a modifier that leads to one.
    func startsDeclaration(_ first: SwiftToken) -> Bool {
        var current = first
        for _ in 0..<Self.mostModifiers {
            guard let keyword = current.keyword else { return false }
            if keyword.introducesDeclaration || (keyword.isModifier && keyword.isReserved) { return true }
            guard keyword.isModifier || keyword == .actor || keyword == .macro else { return false }
            current = token(afterModifier: current)
            if !keyword.isModifier { return current.isIdentifier && !current.startsLine }
        }
        return false
    }

    /// The doc comments before the token. One at the end of the line before is about that line.
    var docRange: Range<Int>? {
        guard token.followsComment else { return nil }
        let lineEnd = token.startsLine && previousEnd > 0 ? lexer.endOfLine(from: previousEnd) : previousEnd
        let comments = lexer.docComments(in: previousEnd..<token.start).drop { $0.lowerBound < lineEnd }
        guard let first = comments.first, let last = comments.last else { return nil }
        return first.lowerBound..<last.upperBound
    }

    mutating func parseDeclaration() throws(SyntaxError) -> DeclarationSyntax {
        try descend()
        defer { ascend() }
        let start = token.start
        let docRange = docRange
        let attributes = try parseAttributes()
        let modifiers = parseModifiers()
        let keywordOffset = token.start
        if !isInCode { recoveryState.keywordOffset = keywordOffset }
        guard let kind = try parseDeclarationKind() else {
            throw keywordOffset == start ? unexpectedToken : expected("a declaration")
        }
        return DeclarationSyntax(
            kind, attributes: attributes, modifiers: modifiers, at: range(from: start), keywordOffset: keywordOffset,
            docRange: docRange)
    }

    /// Parses the name that a declaration gives, and keeps it in case the rest is broken.
    mutating func parseDeclaredName() throws(SyntaxError) -> String {
        let name = try parseIdentifier()
        noteDeclaredName(name)
        return name
    }

    mutating func noteDeclaredName(_ name: String) {
        if recoveryState.name == nil, !isInCode { recoveryState.name = name }
    }

    private mutating func parseDeclarationKind() throws(SyntaxError) -> DeclarationSyntax.Kind? {
        switch token.keyword {
        case .import: return try parseImport()
        case .struct: return try parseTypeDeclaration(.struct)
        case .class: return try parseTypeDeclaration(.class)
        case .actor: return try parseTypeDeclaration(.actor)
        case .enum: return try parseTypeDeclaration(.enum)
        case .protocol: return try parseTypeDeclaration(.protocol)
        case .extension: return try parseTypeDeclaration(.extension)
        case .let, .var: return try parseVariables()
        case .func: return try parseFunction(.function)
        case .initializer: return try parseFunction(.initializer)
        case .deinit: return try parseFunction(.deinitializer)
        case .subscript: return try parseFunction(.subscript)
        case .case: return try parseEnumCases()
        case .typealias: return try parseTypeAlias()
        case .associatedtype: return try parseAssociatedType()
        case .operator: return try parseOperatorDeclaration()
        case .precedencegroup: return try parsePrecedenceGroup()
        case .macro: return try parseMacroDefinition()
        default:
            guard isAt(.poundWord) else { return nil }
            noteDeclaredName(tokenText)
            let (name, arguments) = try parseMacro(.ordinary)
            return .macroExpansion(name, arguments)
        }
    }

    private mutating func parseImport() throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        let isScoped = token.keyword?.introducesDeclaration == true && !token.startsLine
        if isScoped { advance() }
        var path = [try parseIdentifier("the name of a module")]
        while take(.period) || (isScoped && take(.doubleColon)) {
            guard isOnSameLine(.word) else { throw expected("a name") }
            path.append(takeText())
        }
        // The period before an imported operator is lexed as part of it.
        if touchesPrevious, isAtOperator(startingWith: ".") { path.append(String(takeText().dropFirst())) }
        return .importDeclaration(path: path)
    }

    private mutating func parseMacroDefinition() throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        let name = try parseDeclaredName()
        _ = try parseGenericParameters()
        _ = try parseParameters(of: .function)
        _ = try parseEffects()
        _ = try parseResultType()
        if take(.equal) { _ = try parseExpression() }
        _ = try parseWhereClause()
        return .macroDefinition(name: name)
    }

    private mutating func parseOperatorDeclaration() throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        guard token.isOperator else { throw expected("an operator") }
        let name = takeText()
        noteDeclaredName(name)
        let group = take(.colon) ? try parseIdentifier("a precedence group") : nil
        return .operatorDeclaration(name: name, precedenceGroup: group)
    }

    private mutating func parsePrecedenceGroup() throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        var group = PrecedenceGroup(name: try parseDeclaredName())
        try expect(.leftBrace, "'{'")
        while !take(.rightBrace) {
            let error = expected("'higherThan', 'lowerThan', 'associativity', 'assignment' or '}'")
            switch parseLabel() {
            case "higherThan": group.higherThan += try parseGroupNames()
            case "lowerThan": group.lowerThan += try parseGroupNames()
            case "assignment":
                group.isAssignment = isAt(.true)
                guard take(.true) || take(.false) else { throw expected("'true' or 'false'") }
            case "associativity":
                guard let associativity = PrecedenceGroup.Associativity(rawValue: tokenText) else {
                    throw expected("'left', 'right' or 'none'")
                }
                group.associativity = associativity
                advance()
            default: throw error
            }
        }
        return .precedenceGroup(group)
    }

    private mutating func parseGroupNames() throws(SyntaxError) -> [String] {
        var names: [String] = []
        repeat {
            names.append(try parseIdentifier("a precedence group"))
        } while take(.comma)
        return names
    }
}
