import StoryboxSyntax

/// A function, an initialiser, a subscript, or a case with associated values.
package final class FunctionDefinition {
    enum Kind {
        case function(Implementation)
        case initializer(Implementation)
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
    private(set) var isFailable = false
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
        isFailable = syntax.isFailable
        thrownType = syntax.effects.thrownType
        let implementation = syntax.body.map(Implementation.source) ?? native?.body.map(Implementation.native)
        switch (syntax.keyword, implementation) {
        case (.subscript, _):
            let accessors = Accessors(syntax.accessors, native: native)
            kind = accessors.getter == nil ? .requirement : .subscripting(accessors)
        case (.initializer, let implementation?): kind = .initializer(implementation)
        case (_, let implementation?): kind = .function(implementation)
        case (_, nil): kind = .requirement
        }
        self.context.functionName = { "\(syntax.name)(\(syntax.parameters.map { ($0.label ?? "_") + ":" }.joined()))" }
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

    private(set) lazy var parameters: [ParameterDefinition] = resolveParameters()

    /// Those of a memberwise initialiser change when the types of its properties come to be known.
    func refreshParameters() { parameters = resolveParameters() }

    private func resolveParameters() -> [ParameterDefinition] {
        guard case .memberwise(let properties) = kind else {
            return writtenParameters.map { ParameterDefinition($0, in: context) }
        }
        // These depend on the initialisers of the properties' wrappers. A wrapper that wraps its own finds none.
        parameters = []
        return context.program.limitingDepth { properties.map(ParameterDefinition.init) } ?? []
    }

    /// A parameter with a property wrapper is declared again at the start of the body, as a wrapped variable.
    private(set) lazy var wrappedParameters: [DeclarationSyntax] = writtenParameters.compactMap { parameter in
        let wrappers = parameter.attributes.filter {
            context.customType(of: $0)?.definition?.hasAttribute("propertyWrapper") == true
        }
        guard let range = wrappers.first?.range else { return nil }
        let variable = VariableSyntax(
            pattern: ExpressionSyntax(.binding(parameter.name), at: range), type: parameter.type,
            initialValue: ExpressionSyntax(.name(NameSyntax(parameter.name, at: range.lowerBound)), at: range))
        return DeclarationSyntax(
            .variables([variable], isConstant: false), attributes: wrappers, at: range, keywordOffset: range.lowerBound)
    }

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
    private(set) lazy var requirements: [TypeRequirement] = context.requirements + (context.parent?.requirements ?? [])

    /// The requirements that a call may fail to meet. Those of its type's own declaration hold for every instance.
    private(set) lazy var constraints: [TypeRequirement] =
        context.parent === context.owner?.facts.primary?.context ? context.requirements : requirements

    /// Whether the program adds it to a type that it does not declare in full, and so may have more of the same name.
    private(set) lazy var extendsForeignType: Bool =
        !context.file.isLibrary
        && context.owner.map { $0.isInLibrary || $0.kind == .unknown || $0.unknownAncestor != nil } == true

    /// Whether it has no generic parameters, and takes each argument as one value.
    private(set) lazy var hasPlainParameters: Bool =
        genericNames.isEmpty && !parameters.contains { $0.isInOut || $0.isVariadic || $0.builder != nil }

    /// Whether a library declares both with the same parameters, so that the other can never be chosen over this one.
    func hides(_ other: FunctionDefinition) -> Bool {
        guard context.file.isLibrary, other.context.file.isLibrary, context.generics.requirements.isEmpty,
            context.parent?.generics.requirements.isEmpty == true, isStatic == other.isStatic,
            isAsync == other.isAsync, !isDisfavored, declaration.modifiers == other.declaration.modifiers
        else { return false }
        return writtenResult?.description == other.writtenResult?.description
            && writtenParameters.elementsEqual(other.writtenParameters) { mine, theirs in
                mine.label == theirs.label && mine.type?.description == theirs.type?.description
                    && mine.isVariadic == theirs.isVariadic
                    && (mine.defaultValue == nil) == (theirs.defaultValue == nil)
            }
    }

    var hasSetter: Bool {
        if case .subscripting(let accessors) = kind { accessors.setter != nil } else { false }
    }

    private(set) lazy var isPrivate: Bool = declaration.isPrivate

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
