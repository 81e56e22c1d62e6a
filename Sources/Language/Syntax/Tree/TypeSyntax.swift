/// A type as it is written.
package indirect enum TypeSyntax: Sendable {
    /// `Int`, `Self`, `_` or `Set<Int>`.
    case named(String, [TypeSyntax])
    /// `Edge.Set`.
    case member(TypeSyntax, String, [TypeSyntax])
    case optional(TypeSyntax)
    case implicitlyUnwrapped(TypeSyntax)
    case array(TypeSyntax)
    case dictionary(key: TypeSyntax, value: TypeSyntax)
    /// No elements, or several. One type in parentheses is that type.
    case tuple([(label: String?, type: TypeSyntax)])
    case function(parameters: [TypeSyntax], effects: EffectsSyntax, result: TypeSyntax)
    /// `T.Type` or `T.Protocol`.
    case metatype(TypeSyntax)
    case composition([TypeSyntax])
    /// `some View`.
    case opaque(TypeSyntax)
    /// `any View`.
    case existential(TypeSyntax)
    /// A type after a word that says how it is passed or used, such as `inout`, `@escaping`, `@autoclosure`,
    /// `sending`, `each`, `repeat` or `~`. An attribute keeps its `@`, and loses its arguments.
    case qualified(String, TypeSyntax)
    /// `Int...`, in the parameters of a function type.
    case variadic(TypeSyntax)
    /// The `3` of `InlineArray<3, Int>`.
    case integer(Int)
}

/// `async` and `throws`. `rethrows` counts as `throws`.
package struct EffectsSyntax: Sendable {
    package var isAsync: Bool
    package var isThrowing: Bool
    /// The `E` of `throws(E)`.
    package var thrownType: TypeSyntax?

    package init(isAsync: Bool = false, isThrowing: Bool = false, thrownType: TypeSyntax? = nil) {
        self.isAsync = isAsync
        self.isThrowing = isThrowing
        self.thrownType = thrownType
    }
}

/// `<T: Hashable>`, and the `where` clause. What a parameter inherits is among the requirements.
package struct GenericsSyntax: Sendable {
    package enum Requirement: Sendable {
        case conformance(TypeSyntax, to: TypeSyntax)
        case sameType(TypeSyntax, TypeSyntax)
    }

    package var parameters: [String]
    package var requirements: [Requirement]

    package init(parameters: [String] = [], requirements: [Requirement] = []) {
        self.parameters = parameters
        self.requirements = requirements
    }
}
