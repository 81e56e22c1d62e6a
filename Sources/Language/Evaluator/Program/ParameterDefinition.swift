import StoryboxSyntax

/// A parameter, with its type resolved.
final class ParameterDefinition {
    let label: String?
    let name: String
    /// For a variadic one, that of an element. For an autoclosure, that of its result.
    private(set) var type: RuntimeType
    private(set) var defaultValue: ExpressionSyntax?
    private(set) var isOptional: Bool
    private(set) var isVariadic = false
    private(set) var isInOut = false
    private(set) var isAutoclosure = false
    private(set) var builder: RuntimeType?

    /// Whether its type differs from call to call.
    private(set) lazy var isGeneric: Bool = type.hasParameters

    var takesClosure: Bool {
        if case .function = type.withoutOptional { true } else { false }
    }

    init(_ syntax: ParameterSyntax, in context: LexicalContext) {
        label = syntax.label
        name = syntax.name
        type = syntax.type.map(context.resolve) ?? .unspecified
        defaultValue = syntax.defaultValue
        isVariadic = syntax.isVariadic
        isOptional = defaultValue != nil
        builder = context.builder(among: syntax.attributes)
        var written = syntax.type
        while case .qualified(let word, let inner) = written {
            isInOut = isInOut || word == "inout"
            isAutoclosure = isAutoclosure || word == "@autoclosure"
            isVariadic = isVariadic || word == "repeat"
            written = inner
        }
        isOptional = isOptional || isVariadic
        if isAutoclosure, case .function(_, let result) = type { type = result }
    }

    /// The parameter of a memberwise initialiser that sets a property.
    init(_ property: PropertyDefinition) {
        label = property.name
        name = property.name
        type = property.knownType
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
