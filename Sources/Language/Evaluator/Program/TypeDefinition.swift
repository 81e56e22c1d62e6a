import StoryboxSupport
import StoryboxSyntax

/// A struct, class, enum or protocol, with its extensions. Each part of it is worked out when it is first needed.
package final class TypeDefinition {
    package enum Kind {
        case structure, `class`, enumeration, `protocol`
        /// Nothing declares it, although the program may extend it.
        case unknown
    }

    /// Its declaration, or one of its extensions.
    struct Part {
        let syntax: TypeDeclarationSyntax
        let context: LexicalContext
        let natives: NativeDeclaration?
    }

    unowned let program: Program
    package let name: String
    package let kind: Kind
    /// The type that it is nested in.
    package let outer: TypeDefinition?
    /// Those of the types around it, and then its own.
    package let genericNames: [String]
    let declaration: DeclarationSyntax?
    /// What has been worked out. It refers back to this type, so the program empties it when it ends.
    var facts = TypeFacts()
    /// Whether it stands for a class that nothing declares. See `Program.presumedClass(named:)`.
    package internal(set) var isPresumed: Bool = false

    init(
        _ syntax: TypeDeclarationSyntax, declaration: DeclarationSyntax, in context: LexicalContext,
        natives: NativeDeclaration?
    ) {
        program = context.program
        name = syntax.name
        outer = context.owner
        self.declaration = declaration
        let outerNames = outer?.kind == .protocol ? [] : outer?.genericNames ?? []
        genericNames = outerNames + syntax.generics.parameters
        kind =
            switch syntax.keyword {
            case .class, .actor: .class
            case .enum: .enumeration
            case .protocol: .protocol
            case .struct, .extension: .structure
            }
        let ownContext = LexicalContext(in: context, owner: self, generics: syntax.generics)
        facts.primary = Part(syntax: syntax, context: ownContext, natives: natives)
        program.register(self)
    }

    /// - Parameter name: With the names of any types around it.
    init(unknown name: String, in program: Program) {
        self.program = program
        self.name = name
        kind = .unknown
        outer = nil
        genericNames = []
        declaration = nil
        program.register(self)
    }

    package var qualifiedName: String { outer.map { "\($0.qualifiedName).\(name)" } ?? name }
    package var isInLibrary: Bool { file?.isLibrary ?? false }
    var file: ProgramFile? { facts.primary?.context.file }
    /// Where the members that Swift calls by itself, such as `description`, are called from.
    var site: CodeSite? { facts.primary.map { CodeSite($0.context, offset: declaration?.keywordOffset ?? 0) } }

    /// The type as its own code sees it, with its generic parameters for arguments.
    var declaredType: RuntimeType {
        program.makeType(self, arguments: genericNames.map { .parameter($0, constraints: []) })
    }

    /// Whether every type conforms to it, as far as evaluation can tell.
    var isMarker: Bool { kind == .protocol && ["Sendable", "Copyable", "Escapable"].contains(name) }

    func isLibraryType(_ name: String) -> Bool { self.name == name && isInLibrary }

    package func hasAttribute(_ name: String) -> Bool { declaration?.hasAttribute(name) ?? false }

    package var cases: [EnumCaseSyntax] { table.cases }

    /// The stored properties of an instance, those of its superclasses first.
    package var fields: [PropertyDefinition] {
        if let fields = facts.fields { return fields }
        let fields = lineage.reversed().flatMap(\.table.storedProperties)
        facts.fields = fields
        return fields
    }

    /// The first among its members. It may have hidden those that follow it.
    package var syntaxError: Diagnostic? {
        table.properties.values.joined().compactMap(\.syntaxError).min { $0.location.line < $1.location.line }
    }

    var inheritedFieldCount: Int { kind == .class ? fields.count - table.storedProperties.count : 0 }

    var parts: [Part] {
        if let parts = facts.parts { return parts }
        // Finding its extensions can lead back here, and then the declaration alone must do.
        facts.parts = facts.primary.map { [$0] } ?? []
        let extensions = program.limitingDepth { program.extensions(of: self) } ?? []
        facts.parts?.append(contentsOf: extensions)
        facts.table = nil
        return facts.parts ?? []
    }

    var table: MemberTable {
        if let table = facts.table { return table }
        let parts = parts
        if let table = facts.table { return table }
        var table = MemberTable()
        // Nested types are made once, whether or not the table is.
        for (name, type) in facts.nestedTypes { table.add(type, named: name) }
        for part in parts { add(part, to: &table) }
        facts.nestedTypes = table.types
        if let initializer = implicitInitializer(beside: table) { table.add(initializer) }
        facts.table = table
        return table
    }

    private func add(_ part: Part, to table: inout MemberTable) {
        for member in program.conditions.active(part.syntax.members.declarations) {
            table.add(member, in: part.context)
        }
        for native in part.natives?.members ?? [] {
            for member in native.declarations { table.add(member, in: part.context, native: native) }
        }
        for nested in part.natives?.nested ?? [] {
            guard let declaration = nested.declaration, let name = declaration.names.first,
                let type = NestedType(declaration, in: part.context, natives: nested)
            else { continue }
            table.add(type, named: name)
        }
    }

    /// The memberwise initialiser of a struct, or the empty one of a class, if the declaration has none of its own.
    private func implicitInitializer(beside table: MemberTable) -> FunctionDefinition? {
        guard let declaration, let primary = facts.primary, kind == .structure || kind == .class else { return nil }
        let own = table.functions["init", default: []].filter { $0.context.parent === primary.context }
        guard own.allSatisfy({ $0.declaration.modifiers.contains("convenience") }) else { return nil }
        // A library's struct that stores nothing is a compiled one, which only its library can make.
        if primary.natives != nil, table.storedProperties.isEmpty { return nil }
        // A subclass of a framework's class inherits that one's initialisers, and `init()` may be a convenience.
        if kind == .class, lineage.dropFirst().contains(where: { $0.framework != nil }) { return nil }
        let settable = table.storedProperties.filter { !($0.isConstant && $0.hasInitialValue) }
        let kind = FunctionDefinition.Kind.memberwise(kind == .structure ? settable : [])
        return FunctionDefinition("init", kind: kind, declaration, in: primary.context)
    }

    /// One in a constrained extension does not count, since it may not apply.
    var hasEmptyInitializer: Bool {
        members(named: "init").functions.contains { overload in
            let part = overload.function.context.parent
            return (part === facts.primary?.context || part?.requirements.isEmpty != false)
                && overload.function.parameters.allSatisfy(\.isOptional)
        }
    }
}

extension TypeDefinition: Hashable {
    package static func == (first: TypeDefinition, second: TypeDefinition) -> Bool { first === second }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// What a type's definition has worked out so far.
struct TypeFacts {
    var primary: TypeDefinition.Part?
    var parts: [TypeDefinition.Part]?
    var table: MemberTable?
    var nestedTypes: [String: NestedType] = [:]
    var fields: [PropertyDefinition]?
    var inherited: [Inheritance]?
    var ancestors: [Inheritance]?
    var members: [String: Members] = [:]
    var witnesses: [String: RuntimeType?] = [:]
    var rawValues: [Value]?
    var hasEstimatedFields = false
}
