// Types, extensions, aliases and the cases of enums.
extension SyntaxParser {
    mutating func parseTypeDeclaration(
        _ keyword: TypeDeclarationSyntax.Keyword
    ) throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        let extendedType = keyword == .extension ? try parseType() : nil
        let name = if let extendedType { extendedType.lastName } else { try parseIdentifier() }
        noteDeclaredName(name)
        var generics = try parseGenericParameters()
        let inherited = try parseInheritance()
        generics.requirements += try parseWhereClause()
        guard isAt(.leftBrace) || isAt(.end) || isAt(.semicolon) || token.startsLine else { throw expected("'{'") }
        return .type(
            TypeDeclarationSyntax(
                keyword: keyword, name: name, extendedType: extendedType, generics: generics, inherited: inherited,
                members: try parseMemberBlock()))
    }

    private mutating func parseInheritance() throws(SyntaxError) -> [TypeSyntax] {
        guard take(.colon) else { return [] }
        var types: [TypeSyntax] = []
        repeat {
            // `protocol P: class` is the old way to write `AnyObject`.
            types.append(take(.class) ? .named("AnyObject", []) : try parseType())
        } while take(.comma) && !isAt(.leftBrace) && !isAt(.where)
        return types
    }

    mutating func parseTypeAlias() throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        let name = try parseDeclaredName()
        var generics = try parseGenericParameters()
        try expect(.equal, "'='")
        let type = try parseType()
        generics.requirements += try parseWhereClause()
        return .typeAlias(name: name, generics: generics, type: type)
    }

    mutating func parseAssociatedType() throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        let name = try parseDeclaredName()
        let inherited = try parseInheritance()
        let defaultType = take(.equal) ? try parseType() : nil
        _ = try parseWhereClause()
        return .associatedType(name: name, inherited: inherited, defaultType: defaultType)
    }

    mutating func parseEnumCases() throws(SyntaxError) -> DeclarationSyntax.Kind {
        advance()
        var cases: [EnumCaseSyntax] = []
        repeat {
            let name = try parseDeclaredName()
            let values = isOnSameLine(.leftParenthesis) ? try parseParameters(of: .enumCase) : []
            let rawValue = take(.equal) ? try parseExpression() : nil
            cases.append(EnumCaseSyntax(name: name, associatedValues: values, rawValue: rawValue))
        } while take(.comma)
        return .enumCases(cases)
    }
}

extension TypeSyntax {
    /// The name under which an extension of this type is filed.
    fileprivate var lastName: String {
        switch self {
        case .named(let name, _), .member(_, let name, _): name
        case .array: "Array"
        case .dictionary: "Dictionary"
        case .optional, .implicitlyUnwrapped: "Optional"
        default: description
        }
    }
}
