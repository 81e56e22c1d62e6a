import StoryboxSyntax

/// Where some code stands: in a file, and perhaps in a type or an extension, and a function.
final class LexicalContext {
    unowned let program: Program
    let file: ProgramFile
    let parent: LexicalContext?
    /// The innermost type around the code.
    let owner: TypeDefinition?
    let generics: GenericsSyntax
    /// What `#function` gives here, if this is the context of a function or a property.
    var functionName: (() -> String)?
    /// The types that a function's body declares. They are added when the body first runs.
    var localTypes: [String: NestedType] = [:]
    var resolvedTypes: [String: RuntimeType?] = [:]

    /// What the `where` clause here asks for.
    private(set) lazy var requirements: [TypeRequirement] = resolve(generics.requirements)

    init(_ file: ProgramFile, in program: Program) {
        self.program = program
        self.file = file
        parent = nil
        owner = nil
        generics = GenericsSyntax()
    }

    /// - Parameter owner: By default, that of `parent`.
    init(in parent: LexicalContext, owner: TypeDefinition? = nil, generics: GenericsSyntax = GenericsSyntax()) {
        program = parent.program
        file = parent.file
        self.parent = parent
        self.owner = owner ?? parent.owner
        self.generics = generics
    }

    /// The result builder among some attributes.
    func builder(among attributes: [AttributeSyntax]) -> RuntimeType? {
        attributes.lazy.compactMap(customType).first { $0.definition?.hasAttribute("resultBuilder") == true }
    }

    /// The type that an attribute names, if it is one that the program knows.
    func customType(of attribute: AttributeSyntax) -> RuntimeType? {
        guard attribute.name.first?.isUppercase == true else { return nil }
        let type = resolve(attribute.type)
        return type.definition?.kind == .unknown ? nil : type
    }
}

/// What a name among a type's members, or at the top of a file, can stand for besides a value.
enum NestedType {
    case definition(TypeDefinition)
    case alias(AliasDefinition)
    case associated(String, inherited: [TypeSyntax], defaultType: TypeSyntax?, LexicalContext)

    init?(_ declaration: DeclarationSyntax, in context: LexicalContext, natives: NativeDeclaration? = nil) {
        switch declaration.kind {
        case .type(let syntax) where syntax.keyword != .extension:
            self = .definition(TypeDefinition(syntax, declaration: declaration, in: context, natives: natives))
        case .typeAlias(_, let generics, let type):
            self = .alias(AliasDefinition(type, in: LexicalContext(in: context, generics: generics)))
        case .associatedType(let name, let inherited, let defaultType):
            self = .associated(name, inherited: inherited, defaultType: defaultType, context)
        default:
            return nil
        }
    }

    /// The type that its bare name stands for. It has the arguments of the types around it, and none of its own.
    var type: RuntimeType {
        switch self {
        case .definition(let definition):
            definition.program.makeType(definition, arguments: definition.outer?.declaredType.arguments ?? [])
        case .alias(let alias):
            alias.type
        case .associated(let name, let inherited, _, let context):
            .parameter(
                name, constraints: context.program.limitingDepth { inherited.compactMap(context.protocolType) } ?? [])
        }
    }
}

extension LexicalContext {
    /// A constraint without its arguments, which could lead back to the associated type that it constrains.
    fileprivate func protocolType(_ syntax: TypeSyntax) -> RuntimeType? {
        guard case .named(let name, _) = syntax else { return nil }
        return program.topLevelType(named: name, from: file)
    }
}

/// A `typealias`.
final class AliasDefinition {
    private let written: TypeSyntax
    let context: LexicalContext
    private var resolved: RuntimeType?

    init(_ written: TypeSyntax, in context: LexicalContext) {
        self.written = written
        self.context = context
    }

    /// An alias's own generic parameters are renamed by position, so that a use can fill them in without knowing it.
    static func parameterName(at position: Int) -> String { "alias \(position)" }

    var type: RuntimeType {
        if let resolved { return resolved }
        // An alias that leads back to itself finds this.
        resolved = .unspecified
        let type = renamingParameters(in: context.resolve(written))
        resolved = type
        return type
    }

    private func renamingParameters(in type: RuntimeType) -> RuntimeType {
        guard case .parameter(let name, let constraints) = type,
            let position = context.generics.parameters.firstIndex(of: name)
        else { return type.mappingParts(renamingParameters) }
        return .parameter(Self.parameterName(at: position), constraints: constraints)
    }
}
