import StoryboxSyntax

/// A function, an initialiser, a subscript, or a case with associated values.
package final class FunctionDefinition {
    enum Kind {
        case function(Implementation)
        case initializer(Implementation, isFailable: Bool)
        /// The initialiser that Swift writes for a struct. It has a parameter for each of these.
        case memberwise([PropertyDefinition])
        case subscripting(Accessors)
        case enumCase(Int)
        /// A protocol asks for it.
        case requirement
    }

    let name: String
    let kind: Kind
    let declaration: DeclarationSyntax
    /// That of its signature and its body.
    let context: LexicalContext
    /// Whether it is called on a type, as initialisers and cases are.
    let isStatic: Bool
    let isMutating: Bool
    private let writtenParameters: [ParameterSyntax]
    private let writtenResult: TypeSyntax?
    private(set) var isAsync = false
    private(set) var thrownType: TypeSyntax?

    init(
        _ syntax: FunctionSyntax, _ declaration: DeclarationSyntax, in context: LexicalContext,
        native: NativeMember? = nil
    ) {
        name = syntax.name
        self.declaration = declaration
        self.context = LexicalContext(in: context, generics: syntax.generics)
        isStatic = declaration.isStatic || syntax.keyword == .initializer
        isMutating = declaration.modifiers.contains("mutating")
        writtenParameters = syntax.parameters
        writtenResult = syntax.result
        isAsync = syntax.effects.isAsync
        thrownType = syntax.effects.thrownType
        let implementation = syntax.body.map(Implementation.source) ?? native?.body.map(Implementation.native)
        switch (syntax.keyword, implementation) {
        case (.subscript, _):
            let accessors = Accessors(syntax.accessors, native: native)
            kind = accessors.getter == nil ? .requirement : .subscripting(accessors)
        case (.initializer, let implementation?): kind = .initializer(implementation, isFailable: syntax.isFailable)
        case (_, let implementation?): kind = .function(implementation)
        case (_, nil): kind = .requirement
        }
    }

    convenience init(_ syntax: EnumCaseSyntax, index: Int, _ declaration: DeclarationSyntax, in context: LexicalContext)
    {
        self.init(syntax.name, kind: .enumCase(index), parameters: syntax.associatedValues, declaration, in: context)
    }

    init(
        _ name: String, kind: Kind, parameters: [ParameterSyntax] = [], _ declaration: DeclarationSyntax,
        in context: LexicalContext
    ) {
        self.name = name
        self.kind = kind
        self.declaration = declaration
        self.context = LexicalContext(in: context)
        isStatic = true
        isMutating = false
        writtenParameters = parameters
        writtenResult = nil
    }

    private(set) lazy var parameters: [ParameterDefinition] = {
        if case .memberwise(let properties) = kind { return properties.map(ParameterDefinition.init) }
        return writtenParameters.map { ParameterDefinition($0, in: context) }
    }()

    private(set) lazy var result: RuntimeType = {
        guard makesInstance else { return writtenResult.map(context.resolve) ?? .void }
        return context.owner?.declaredType ?? .unspecified
    }()

    /// The generic parameters that a call must work out. For an initialiser, they include those of its type.
    private(set) lazy var genericNames: [String] =
        context.generics.parameters + (makesInstance ? context.owner?.genericNames ?? [] : [])

    private(set) lazy var builder: RuntimeType? =
        context.builder(among: declaration.attributes) ?? context.owner?.requiredBuilder(ofMember: name)

    private(set) lazy var isDisfavored: Bool = declaration.hasAttribute("_disfavoredOverload")

    /// What its own `where` clause and that of its extension ask for.
    var requirements: [TypeRequirement] { context.requirements + (context.parent?.requirements ?? []) }

    var makesInstance: Bool {
        switch kind {
        case .initializer, .memberwise, .enumCase: true
        default: false
        }
    }

    var isRequirement: Bool {
        if case .requirement = kind { true } else { false }
    }
}

/// A parameter, with its type resolved.
struct ParameterDefinition {
    var label: String?
    var name: String
    /// For a variadic one, that of an element. For an autoclosure, that of its result.
    var type: RuntimeType
    var defaultValue: ExpressionSyntax?
    var isOptional: Bool
    var isVariadic = false
    var isInOut = false
    var isAutoclosure = false
    var builder: RuntimeType?

    var takesClosure: Bool {
        if case .function = type.withoutOptional { true } else { false }
    }

    init(_ syntax: ParameterSyntax, in context: LexicalContext) {
        label = syntax.label
        name = syntax.name
        type = syntax.type.map(context.resolve) ?? .unspecified
        defaultValue = syntax.defaultValue
        isVariadic = syntax.isVariadic
        isOptional = defaultValue != nil || isVariadic
        builder = context.builder(among: syntax.attributes)
        var written = syntax.type
        while case .qualified(let word, let inner) = written {
            isInOut = isInOut || word == "inout"
            isAutoclosure = isAutoclosure || word == "@autoclosure"
            written = inner
        }
        if isAutoclosure, case .function(_, let result) = type { type = result }
    }

    /// The parameter of a memberwise initialiser that sets a property.
    init(_ property: PropertyDefinition) {
        label = property.name
        name = property.name
        type = property.type
        isOptional = property.hasInitialValue || (!property.isConstant && type.optionalDepth > 0)
        builder = property.builder
        if builder != nil, !takesClosure { type = .function([], type) }
        guard let attribute = property.wrappers.first else { return }
        let wrapper = property.context.customType(of: attribute)
        isOptional = isOptional || attribute.arguments != nil || wrapper?.definition?.hasEmptyInitializer != false
        if let wrapper, !property.isInitializedByWrappedValue {
            type = property.context.program.applying([type], to: wrapper)
            isOptional = attribute.arguments != nil || wrapper.definition?.hasEmptyInitializer == true
        }
    }
}

extension PropertyDefinition {
    /// Whether a memberwise initialiser takes the value to wrap, and not the wrapper, as it does for a `@Binding`.
    var isInitializedByWrappedValue: Bool {
        guard let wrapper = wrappers.first.flatMap(context.customType)?.definition else { return true }
        return wrapper.members(named: "init").functions.contains {
            $0.function.parameters.first?.label == "wrappedValue"
        }
    }
}
