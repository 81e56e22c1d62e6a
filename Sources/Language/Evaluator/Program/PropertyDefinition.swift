import StoryboxSupport
import StoryboxSyntax

/// A variable that is a member of a type, stands at the top of a file, or is a local one with more than a value.
package final class PropertyDefinition {
    enum Kind {
        case stored, computed
        /// An `override` that only adds observers to a superclass's property.
        case observing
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
    /// Whether the type of its initial value has been sought without evaluating it.
    var isEstimated = false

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
        let storage: Kind = declaration.modifiers.contains("override") ? .observing : .stored
        kind = accessors.getter != nil ? .computed : hasBareAccessors ? .requirement : storage
        self.context.functionName = { name }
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

    /// As it is declared, or as its initial value has shown.
    var knownType: RuntimeType { inferredType.map(type.completed) ?? type }

    /// Whether `withObservationTracking` notices it.
    private(set) lazy var isObservable: Bool =
        !isConstant && context.owner?.hasAttribute("Observable") == true
        && !declaration.hasAttribute("ObservationIgnored")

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

    package var isOutlet: Bool { declaration.hasAttribute("IBOutlet") }

    var isImplicitlyUnwrapped: Bool { if case .implicitlyUnwrapped = writtenType { true } else { false } }

    package var hasInitialValue: Bool { initialValue != nil }

    /// Whether each instance has storage for it.
    var isField: Bool {
        guard case .stored = kind else { return false }
        return !isStatic && context.owner != nil && !isEntry && framework == nil
    }

    /// The framework that hears of its changes, if it is a sparse property.
    var framework: (any ClassFramework)? {
        guard case .stored = kind, !isStatic else { return nil }
        return context.owner?.kind == .class ? context.file.library?.framework : nil
    }

    var isRequirement: Bool {
        if case .requirement = kind { true } else { false }
    }

    /// Its place among the fields of an instance, which start with those of the superclasses.
    var fieldIndex: Int? { ownFieldIndex.map { $0 + (context.owner?.inheritedFieldCount ?? 0) } }

    var site: CodeSite { CodeSite(context, offset: declaration.keywordOffset) }
}

extension PropertyDefinition {
    var syntaxError: Diagnostic? {
        if case .broken(let error) = kind { error } else { nil }
    }

    var isBroken: Bool { syntaxError != nil }
}
