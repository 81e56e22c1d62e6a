extension TypeSyntax: CustomStringConvertible {
    /// The type as Swift would write it.
    package var description: String {
        switch self {
        case .named(let name, let arguments): name + Self.angled(arguments)
        case .member(let base, let name, let arguments): "\(base.asOperand).\(name)\(Self.angled(arguments))"
        case .optional(let wrapped): wrapped.asOperand + "?"
        case .implicitlyUnwrapped(let wrapped): wrapped.asOperand + "!"
        case .array(let element): "[\(element.description)]"
        case .dictionary(let key, let value): "[\(key.description): \(value.description)]"
        case .tuple(let elements): "(\(elements.map(Self.describe).joined(separator: ", ")))"
        case .function(let parameters, let effects, let result):
            "(\(Self.list(parameters)))\(effects.suffix) -> \(result.description)"
        case .metatype(let instance): instance.asOperand + ".Type"
        case .composition(let parts): parts.map(\.description).joined(separator: " & ")
        case .opaque(let constraint): "some " + constraint.description
        case .existential(let constraint): "any " + constraint.description
        case .qualified(let word, let type): word + (word == "~" ? "" : " ") + type.description
        case .variadic(let element): element.asOperand + "..."
        case .integer(let value): String(value)
        }
    }

    /// In parentheses, if a suffix would otherwise apply to only the end of it.
    private var asOperand: String {
        switch self {
        case .function, .composition, .opaque, .existential, .qualified: "(\(description))"
        default: description
        }
    }

    private static func describe(_ element: (label: String?, type: TypeSyntax)) -> String {
        (element.label.map { $0 + ": " } ?? "") + element.type.description
    }

    private static func list(_ types: [TypeSyntax]) -> String { types.map(\.description).joined(separator: ", ") }

    private static func angled(_ arguments: [TypeSyntax]) -> String { arguments.isEmpty ? "" : "<\(list(arguments))>" }
}

extension EffectsSyntax {
    /// The words, each after a space.
    fileprivate var suffix: String {
        let throwing = thrownType.map { " throws(\($0.description))" } ?? " throws"
        return (isAsync ? " async" : "") + (isThrowing ? throwing : "")
    }
}
