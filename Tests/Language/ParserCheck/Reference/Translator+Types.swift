import StoryboxSyntax
import SwiftSyntax

extension Translator {
    func type(_ node: SwiftSyntax.TypeSyntax) throws -> OurType {
        switch node.as(TypeSyntaxEnum.self) {
        case .identifierType(let node):
            let arguments = try arguments(node.genericArgumentClause)
            guard let module = node.moduleSelector?.moduleName else { return .named(node.name.name, arguments) }
            return .member(.named(module.name, []), node.name.name, arguments)
        case .memberType(let node):
            return .member(try type(node.baseType), node.name.name, try arguments(node.genericArgumentClause))
        case .optionalType(let node): return .optional(try type(node.wrappedType))
        case .implicitlyUnwrappedOptionalType(let node): return .implicitlyUnwrapped(try type(node.wrappedType))
        case .arrayType(let node): return .array(try type(node.element))
        case .inlineArrayType(let node): return .named("InlineArray", try [node.count, node.element].map(argument))
        case .dictionaryType(let node): return .dictionary(key: try type(node.key), value: try type(node.value))
        case .metatypeType(let node): return .metatype(try type(node.baseType))
        case .compositionType(let node): return .composition(try node.elements.map { try type($0.type) })
        case .suppressedType(let node): return .qualified("~", try type(node.type))
        case .packElementType(let node): return .qualified("each", try type(node.pack))
        case .packExpansionType(let node): return .qualified("repeat", try type(node.repetitionPattern))
        case .classRestrictionType: return .named("AnyObject", [])
        case .someOrAnyType(let node):
            let constraint = try type(node.constraint)
            return node.someOrAnySpecifier.text == "some" ? .opaque(constraint) : .existential(constraint)
        case .tupleType(let node):
            let elements = try node.elements.map { (label: $0.firstName?.label, type: try type(of: $0)) }
            return elements.count == 1 && elements[0].label == nil ? elements[0].type : .tuple(elements)
        case .functionType(let node):
            return .function(
                parameters: try node.parameters.map(type(of:)), effects: try effects(node.effectSpecifiers),
                result: try type(node.returnClause.type))
        case .attributedType(let node):
            let words =
                node.specifiers.map(word) + node.attributes.map { "@" + lastName(ofAttribute: $0) }
                + node.lateSpecifiers.map(word)
            return words.reversed().reduce(try type(node.baseType)) { .qualified($1, $0) }
        default: throw UnknownNode(node)
        }
    }

    func arguments(_ clause: GenericArgumentClauseSyntax?) throws -> [OurType] {
        try clause?.arguments.map(argument) ?? []
    }

    func effects(_ node: (some EffectSpecifiersSyntax)?) throws -> EffectsSyntax {
        EffectsSyntax(
            isAsync: node?.asyncSpecifier != nil, isThrowing: node?.throwsClause != nil,
            thrownType: try node?.throwsClause?.type.map(type))
    }

    func generics(_ clause: GenericParameterClauseSyntax?, _ filter: GenericWhereClauseSyntax?) throws -> GenericsSyntax
    {
        var generics = GenericsSyntax()
        for parameter in clause?.parameters ?? [] {
            generics.parameters.append(parameter.name.name)
            guard let inherited = parameter.inheritedType, parameter.specifier?.text != "let" else { continue }
            generics.requirements.append(.conformance(.named(parameter.name.name, []), to: try type(inherited)))
        }
        for element in filter?.requirements ?? [] {
            switch element.requirement {
            case .conformanceRequirement(let node):
                generics.requirements.append(.conformance(try type(node.leftType), to: try type(node.rightType)))
            case .sameTypeRequirement(let node):
                generics.requirements.append(
                    .sameType(try typeOrNumber(node.leftType), try typeOrNumber(node.rightType)))
            default: throw UnknownNode(element)
            }
        }
        return generics
    }

    private func argument(_ node: GenericArgumentSyntax) throws -> OurType { try typeOrNumber(node.argument) }

    private func typeOrNumber(_ node: some SyntaxProtocol) throws -> OurType {
        if let written = node.as(SwiftSyntax.TypeSyntax.self) { return try type(written) }
        guard let value = Int(node.trimmedDescription) else { throw UnknownNode(node) }
        return .integer(value)
    }

    private func type(of element: TupleTypeElementSyntax) throws -> OurType {
        let type = try type(element.type)
        return element.ellipsis == nil ? type : .variadic(type)
    }

    private func word(_ specifier: TypeSpecifierListSyntax.Element) -> String {
        specifier.firstToken(viewMode: .sourceAccurate)?.text ?? ""
    }

    private func lastName(ofAttribute element: AttributeListSyntax.Element) -> String {
        element.as(SwiftSyntax.AttributeSyntax.self)?.attributeName.lastToken(viewMode: .sourceAccurate)?.name ?? ""
    }
}
