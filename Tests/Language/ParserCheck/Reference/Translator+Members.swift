import StoryboxSyntax
import SwiftSyntax

// Functions and variables.
extension Translator {
    func function(_ node: DeclSyntax) throws -> FunctionSyntax? {
        var function: FunctionSyntax
        switch node.as(DeclSyntaxEnum.self) {
        case .functionDecl(let node):
            let isOperator = node.name.identifier == nil
            function = try self.function(.function, node.signature) { isOperator ? nil : $0.firstName.label }
            function.name = node.name.name
        case .initializerDecl(let node):
            function = try self.function(.initializer, node.signature) { $0.firstName.label }
            function.isFailable = node.optionalMark != nil
        case .deinitializerDecl(let node):
            function = FunctionSyntax(keyword: .deinitializer, name: "deinit")
            function.effects.isAsync = node.effectSpecifiers != nil
        case .subscriptDecl(let node):
            function = FunctionSyntax(keyword: .subscript, name: "subscript")
            function.parameters = try parameters(node.parameterClause) {
                $0.secondName == nil ? nil : $0.firstName.label
            }
            function.result = try type(node.returnClause.type)
            function.accessors = try accessors(node.accessorBlock)
        default:
            return nil
        }
        let generic = node.asProtocol(WithGenericParametersSyntax.self)
        function.generics = try generics(generic?.genericParameterClause, generic?.genericWhereClause)
        function.body = try node.asProtocol(WithOptionalCodeBlockSyntax.self)?.body.map { try body($0.statements) }
        return function
    }

    func variables(_ list: PatternBindingListSyntax) throws -> [VariableSyntax] {
        try list.indices.map { index in
            let node = list[index]
            let typed = list[index...].first { $0.typeAnnotation != nil || $0.initializer != nil }
            return VariableSyntax(
                pattern: try pattern(node.pattern), type: try typed?.typeAnnotation.map { try type($0.type) },
                initialValue: try value(node.initializer), accessors: try accessors(node.accessorBlock))
        }
    }

    func value(_ clause: InitializerClauseSyntax?) throws -> ExpressionSyntax? {
        try clause.map { try expression($0.value) }
    }

    private func function(
        _ keyword: FunctionSyntax.Keyword, _ signature: FunctionSignatureSyntax,
        label: (FunctionParameterSyntax) -> String?
    ) throws -> FunctionSyntax {
        FunctionSyntax(
            keyword: keyword, name: keyword.rawValue,
            parameters: try parameters(signature.parameterClause, label: label),
            effects: try effects(signature.effectSpecifiers),
            result: try signature.returnClause.map { try type($0.type) })
    }

    private func parameters(
        _ clause: FunctionParameterClauseSyntax, label: (FunctionParameterSyntax) -> String?
    ) throws -> [ParameterSyntax] {
        try clause.parameters.map { node in
            ParameterSyntax(
                attributes: try attributes(node.attributes), label: label(node),
                name: (node.secondName ?? node.firstName).name, type: try type(node.type),
                isVariadic: node.ellipsis != nil, defaultValue: try value(node.defaultValue))
        }
    }

    private func accessors(_ block: AccessorBlockSyntax?) throws -> [AccessorSyntax] {
        guard let block else { return [] }
        switch block.accessors {
        case .getter(let statements): return [AccessorSyntax(keyword: "get", body: try body(statements))]
        case .accessors(let list):
            return try list.map { node in
                AccessorSyntax(
                    keyword: node.accessorSpecifier.text, modifiers: node.modifier.map { [Self.text(of: $0)] } ?? [],
                    parameterName: node.parameters?.name.name, effects: try effects(node.effectSpecifiers),
                    body: try node.body.map { try body($0.statements) })
            }
        @unknown default: throw UnknownNode(block)
        }
    }

    private func body(_ list: CodeBlockItemListSyntax) throws -> CodeBlock {
        let (statements, uses) = try collectingUses { try self.statements(list) }
        return CodeBlock(statements, mentionedNames: uses.names)
    }
}
