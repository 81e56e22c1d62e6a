import StoryboxSyntax

/// The declarations of a type and its extensions, or one declaration at the top of a file, by name.
struct MemberTable {
    private(set) var properties: [String: [PropertyDefinition]] = [:]
    private(set) var functions: [String: [FunctionDefinition]] = [:]
    private(set) var types: [String: NestedType] = [:]
    /// The instance properties that have storage, in the order written.
    private(set) var storedProperties: [PropertyDefinition] = []
    private(set) var cases: [EnumCaseSyntax] = []

    mutating func add(_ declaration: DeclarationSyntax, in context: LexicalContext, native: NativeMember? = nil) {
        switch declaration.kind {
        case .variables(let variables, let isConstant):
            for variable in variables {
                guard let name = variable.name else { continue }
                add(
                    PropertyDefinition(name, variable, isConstant: isConstant, declaration, in: context, native: native)
                )
            }
        case .function(let syntax):
            add(FunctionDefinition(syntax, declaration, in: context, native: native))
        case .enumCases(let enumCases):
            for enumCase in enumCases { add(enumCase, of: declaration, in: context) }
        case .broken(let name?, let error):
            add(PropertyDefinition(name, kind: .broken(error), declaration, in: context))
        default:
            guard let name = declaration.names.first, let type = NestedType(declaration, in: context) else { return }
            add(type, named: name, replacing: context.file.role == .stubs)
        }
    }

    mutating func add(_ type: NestedType, named name: String, replacing: Bool = false) {
        if replacing || types[name] == nil { types[name] = type }
    }

    mutating func add(_ function: FunctionDefinition) {
        functions[function.name, default: []].append(function)
    }

    private mutating func add(_ property: PropertyDefinition) {
        properties[property.name, default: []].append(property)
        guard property.isField else { return }
        property.ownFieldIndex = storedProperties.count
        storedProperties.append(property)
    }

    private mutating func add(_ enumCase: EnumCaseSyntax, of declaration: DeclarationSyntax, in context: LexicalContext)
    {
        if enumCase.associatedValues.isEmpty {
            add(PropertyDefinition(enumCase.name, kind: .enumCase(cases.count), declaration, in: context))
        } else {
            add(FunctionDefinition(enumCase, index: cases.count, declaration, in: context))
        }
        cases.append(enumCase)
    }
}

extension DeclarationSyntax {
    /// The names by which code can refer to it.
    var names: [String] {
        switch kind {
        case .type(let syntax): syntax.keyword == .extension ? [] : [syntax.name]
        case .variables(let variables, _): variables.compactMap(\.name)
        case .function(let syntax): [syntax.name]
        case .typeAlias(let name, _, _), .associatedType(let name, _, _), .broken(let name?, _): [name]
        default: []
        }
    }
}
