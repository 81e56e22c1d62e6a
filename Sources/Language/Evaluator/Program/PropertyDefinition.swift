import StoryboxSupport
import StoryboxSyntax

/// The code of a function or an accessor.
enum Implementation {
    case source(CodeBlock)
    case native(NativeBody)
}

/// The getter, setter and observers of a property or a subscript.
struct Accessors {
    struct Accessor {
        let implementation: Implementation
        /// What its body calls the new or the old value.
        let parameterName: String
        let isMutating: Bool
    }

    private(set) var getter: Accessor?
    private(set) var setter: Accessor?
    private(set) var beforeSet: Accessor?
    private(set) var afterSet: Accessor?

    init(_ written: [AccessorSyntax] = [], native: NativeMember? = nil) {
        func accessor(_ keyword: String, native: NativeBody? = nil, parameter: String = "newValue") -> Accessor? {
            let syntax = written.first { $0.keyword == keyword }
            guard let implementation = syntax?.body.map(Implementation.source) ?? native.map(Implementation.native)
            else { return nil }
            let modifiers = syntax?.modifiers ?? []
            return Accessor(
                implementation: implementation, parameterName: syntax?.parameterName ?? parameter,
                isMutating: keyword == "get" ? modifiers.contains("mutating") : !modifiers.contains("nonmutating"))
        }

        getter = accessor("get", native: native?.body)
        setter = accessor("set", native: native?.setter)
        beforeSet = accessor("willSet")
        afterSet = accessor("didSet", parameter: "oldValue")
    }

    var hasObservers: Bool { beforeSet != nil || afterSet != nil }
}

/// A variable that is a member of a type, stands at the top of a file, or is a local one with more than a value.
package final class PropertyDefinition {
    enum Kind {
        case stored, computed
        /// A protocol asks for it.
        case requirement
        /// A case with no associated values, by its position.
        case enumCase(Int)
        /// Some declaration of this name has a syntax error.
        case broken(Diagnostic)
    }

    /// The attributes that start with a capital, and yet are neither wrappers nor builders.
    private static let plainAttributes: Set<String> = [
        "MainActor", "Sendable", "ObservationIgnored", "ObservationTracked", "IBOutlet", "IBInspectable", "NSCopying",
        "GKInspectable", "Previewable", "Entry", "Attribute", "Relationship", "Transient",
    ]

    package let name: String
    let kind: Kind
    let declaration: DeclarationSyntax
    let context: LexicalContext
    let accessors: Accessors
    package let isConstant: Bool
    let initialValue: ExpressionSyntax?
    let isStatic: Bool
    private let writtenType: TypeSyntax?
    /// Its place among the stored properties that its own type declares.
    var ownFieldIndex: Int?
    /// Without an annotation, the type that its initial value has turned out to have.
    var inferredType: RuntimeType?

    init(
        _ name: String, _ syntax: VariableSyntax, isConstant: Bool, _ declaration: DeclarationSyntax,
        in context: LexicalContext, native: NativeMember? = nil
    ) {
        self.name = name
        self.isConstant = isConstant
        self.declaration = declaration
        self.context = LexicalContext(in: context)
        isStatic = declaration.isStatic
        accessors = Accessors(syntax.accessors, native: native)
        initialValue = syntax.initialValue
        writtenType = syntax.type
        let hasBareAccessors = syntax.accessors.contains { $0.keyword == "get" }
        kind = accessors.getter != nil ? .computed : hasBareAccessors ? .requirement : .stored
    }

    init(_ name: String, kind: Kind, _ declaration: DeclarationSyntax, in context: LexicalContext) {
        self.name = name
        self.kind = kind
        self.declaration = declaration
        self.context = LexicalContext(in: context)
        isStatic = true
        isConstant = true
        accessors = Accessors()
        initialValue = nil
        writtenType = nil
    }

    /// As it is declared; `unspecified` if its initial value is left to tell.
    package private(set) lazy var type: RuntimeType = writtenType.map(context.resolve) ?? .unspecified

    /// Its property wrappers, outermost first, the unknown ones too.
    private(set) lazy var wrappers: [AttributeSyntax] = declaration.attributes.filter { attribute in
        guard attribute.name.first?.isUppercase == true, !Self.plainAttributes.contains(attribute.name) else {
            return false
        }
        if let known = context.customType(of: attribute)?.definition { return known.hasAttribute("propertyWrapper") }
        return !attribute.name.hasSuffix("Builder") && !attribute.name.hasSuffix("Actor")
    }

    /// Its own result builder, or else that of the requirement that it meets, as `body` has.
    private(set) lazy var builder: RuntimeType? =
        context.builder(among: declaration.attributes) ?? context.owner?.requiredBuilder(ofMember: name)

    private(set) lazy var isLazy: Bool = declaration.modifiers.contains("lazy")
    private(set) lazy var isWeak: Bool = declaration.modifiers.contains { $0 == "weak" || $0.hasPrefix("unowned") }
    /// Whether it is an `@Entry`, whose value its type keeps under its name.
    private(set) lazy var isEntry: Bool = declaration.hasAttribute("Entry")

    package var hasInitialValue: Bool { initialValue != nil }

    /// Whether each instance has storage for it.
    var isField: Bool {
        guard case .stored = kind else { return false }
        return !isStatic && context.owner != nil && !isEntry
    }

    var isRequirement: Bool {
        if case .requirement = kind { true } else { false }
    }

    /// Its place among the fields of an instance, which start with those of the superclasses.
    var fieldIndex: Int? { ownFieldIndex.map { $0 + (context.owner?.inheritedFieldCount ?? 0) } }

    var site: CodeSite { CodeSite(context.file, offset: declaration.keywordOffset) }
}
