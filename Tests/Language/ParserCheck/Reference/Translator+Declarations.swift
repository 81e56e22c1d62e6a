import StoryboxSyntax
import SwiftSyntax

extension Translator {
    func topLevel(_ list: CodeBlockItemListSyntax) throws -> [DeclarationSyntax] {
        try list.withoutSourceLocations.map(\.item).map { item in
            if case .decl(let node) = item { return try declaration(node) }
            let macro = item.as(MacroExpansionExprSyntax.self)
            let kind = try macro.map(expansion) ?? .statement(try statement(item))
            return DeclarationSyntax(kind, at: item.bytes, keywordOffset: item.start, docRange: docRange(of: item))
        }
    }

    private func members(_ list: MemberBlockItemListSyntax) throws -> [DeclarationSyntax] {
        try list.withoutSourceLocations.map { try declaration($0.decl) }
    }

    func declaration(_ node: DeclSyntax) throws -> DeclarationSyntax {
        if let branches = node.as(IfConfigDeclSyntax.self) {
            let conditional = try conditional(branches) { elements in
                if case .decls(let list) = elements { return try members(list) }
                return try topLevel(elements.cast(CodeBlockItemListSyntax.self))
            }
            return DeclarationSyntax(.conditional(conditional), at: node.bytes, keywordOffset: node.start)
        }
        let attributes = try attributes(node.asProtocol(WithAttributesSyntax.self)?.attributes ?? [])
        var modifiers = node.asProtocol(WithModifiersSyntax.self)?.modifiers.map(Self.text) ?? []
        var tokens = node.children(viewMode: .sourceAccurate).compactMap(TokenSyntax.init)
        if node.is(OperatorDeclSyntax.self) { modifiers.append(tokens.removeFirst().trimmedDescription) }
        return DeclarationSyntax(
            try kind(of: node), attributes: attributes, modifiers: modifiers, at: node.bytes,
            keywordOffset: tokens.first?.start ?? node.start, docRange: docRange(of: node))
    }

    static func text(of modifier: DeclModifierSyntax) -> String {
        modifier.tokens(viewMode: .sourceAccurate).map(\.text).joined()
    }

    func attributes(_ list: AttributeListSyntax) throws -> [OurAttribute] {
        try list.flatMap { element -> [OurAttribute] in
            switch element {
            case .ifConfigDecl(let node):
                let conditional = try conditional(node) { try attributes($0.cast(AttributeListSyntax.self)) }
                return conditional.branches.flatMap(\.elements)
            case .attribute(let node):
                let written = Self.isCompilerAttribute(node) ? nil : node.arguments?.as(LabeledExprListSyntax.self)
                return [
                    OurAttribute(
                        type: try type(node.attributeName), arguments: try written.map(arguments), range: node.bytes)
                ]
            @unknown default: throw UnknownNode(element)
            }
        }
    }

    /// SwiftParser reads the arguments of some of the compiler's attributes as expressions, and we of none.
    private static func isCompilerAttribute(_ node: SwiftSyntax.AttributeSyntax) -> Bool {
        let name = node.attributeName.trimmedDescription
        return name.hasPrefix("_")
            || [
                "attached", "c", "exclusivity", "export", "freestanding", "implementation", "inline", "lifetime",
                "nonexhaustive", "section", "storageRestrictions",
            ].contains(name)
    }

    private func docRange(of node: some SyntaxProtocol) -> Range<Int>? {
        var offset = node.position.utf8Offset
        var range: Range<Int>?
        for piece in node.leadingTrivia {
            let end = offset + piece.sourceLength.utf8Length
            switch piece {
            case .docLineComment, .docBlockComment: range = (range?.lowerBound ?? offset)..<end
            default: break
            }
            offset = end
        }
        return range
    }

    private func expansion(_ node: some FreestandingMacroExpansionSyntax) throws -> DeclarationSyntax.Kind {
        .macroExpansion(try name(ofMacro: node), try arguments(ofMacro: node))
    }

    private func kind(of node: DeclSyntax) throws -> DeclarationSyntax.Kind {
        if let group = node.asProtocol(DeclGroupSyntax.self) { return .type(try typeDeclaration(group)) }
        if let function = try function(node) { return .function(function) }
        switch node.as(DeclSyntaxEnum.self) {
        case .importDecl(let node): return .importDeclaration(path: node.path.map(\.name.name))
        case .variableDecl(let node):
            return .variables(try variables(node.bindings), isConstant: node.bindingSpecifier.text == "let")
        case .enumCaseDecl(let node): return .enumCases(try node.elements.map(enumCase))
        case .macroDecl(let node): return .macroDefinition(name: node.name.name)
        case .macroExpansionDecl(let node): return try expansion(node)
        case .precedenceGroupDecl(let node): return .precedenceGroup(try precedenceGroup(node))
        case .operatorDecl(let node):
            let group = node.operatorPrecedenceAndTypes?.precedenceGroup.name
            return .operatorDeclaration(name: node.name.text, precedenceGroup: group)
        case .typeAliasDecl(let node):
            let generics = try generics(node.genericParameterClause, node.genericWhereClause)
            return .typeAlias(name: node.name.name, generics: generics, type: try type(node.initializer.value))
        case .associatedTypeDecl(let node):
            return .associatedType(
                name: node.name.name, inherited: try inherited(node.inheritanceClause),
                defaultType: try node.initializer.map { try type($0.value) })
        default: throw UnknownNode(node)
        }
    }

    private func inherited(_ clause: InheritanceClauseSyntax?) throws -> [OurType] {
        try clause?.inheritedTypes.map { try type($0.type) } ?? []
    }

    private func typeDeclaration(_ node: any DeclGroupSyntax) throws -> TypeDeclarationSyntax {
        guard let keyword = TypeDeclarationSyntax.Keyword(rawValue: node.introducer.text) else {
            throw UnknownNode(node)
        }
        let extendedType = try node.as(ExtensionDeclSyntax.self).map { try type($0.extendedType) }
        let name =
            switch extendedType {
            case .named(let name, _), .member(_, let name, _): name
            case .array: "Array"
            case .dictionary: "Dictionary"
            case .optional: "Optional"
            default: node.asProtocol(NamedDeclSyntax.self)?.name.name ?? ""
            }
        let clause = node.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause
        var generics = try generics(clause, node.genericWhereClause)
        let primaryTypes = node.as(ProtocolDeclSyntax.self)?.primaryAssociatedTypeClause?.primaryAssociatedTypes
        generics.parameters += primaryTypes?.map(\.name.name) ?? []
        return TypeDeclarationSyntax(
            keyword: keyword, name: name, extendedType: extendedType, generics: generics,
            inherited: try inherited(node.inheritanceClause),
            members: MemberBlock(try members(node.memberBlock.members)))
    }

    private func enumCase(_ node: EnumCaseElementSyntax) throws -> EnumCaseSyntax {
        let values = try node.parameterClause?.parameters.map { value in
            ParameterSyntax(
                label: value.firstName?.label, name: (value.secondName ?? value.firstName)?.name ?? "_",
                type: try type(value.type), defaultValue: try self.value(value.defaultValue))
        }
        return EnumCaseSyntax(name: node.name.name, associatedValues: values ?? [], rawValue: try value(node.rawValue))
    }

    private func precedenceGroup(_ node: PrecedenceGroupDeclSyntax) throws -> PrecedenceGroup {
        var group = PrecedenceGroup(name: node.name.name)
        for attribute in node.groupAttributes {
            switch attribute {
            case .precedenceGroupRelation(let relation) where relation.higherThanOrLowerThanLabel.text == "higherThan":
                group.higherThan += relation.precedenceGroups.map(\.name.name)
            case .precedenceGroupRelation(let relation): group.lowerThan += relation.precedenceGroups.map(\.name.name)
            case .precedenceGroupAssignment(let flag): group.isAssignment = flag.value.text == "true"
            case .precedenceGroupAssociativity(let side):
                group.associativity = .init(rawValue: side.value.text) ?? .none
            @unknown default: throw UnknownNode(attribute)
            }
        }
        return group
    }
}
