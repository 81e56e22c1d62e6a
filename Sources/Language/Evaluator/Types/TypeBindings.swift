import StoryboxSupport

/// What the generic parameters, associated types and `Self` of a declaration stand for in one use of it.
package struct TypeBindings {
    /// It also supplies the arguments of a generic type, and the associated types of a protocol.
    package var selfType: RuntimeType?
    /// There are so few that a list is faster than a dictionary.
    private var arguments: [(name: String, type: RuntimeType)] = []

    package init(selfType: RuntimeType? = nil) {
        self.selfType = selfType
    }

    /// What a function's own generic parameter is bound to.
    subscript(name: String) -> RuntimeType? { arguments.first { $0.name == name }?.type }

    mutating func bind(_ name: String, to type: RuntimeType) {
        guard let index = arguments.firstIndex(where: { $0.name == name }) else {
            return arguments.append((name, type))
        }
        arguments[index].type = type
    }
}

extension Program {
    /// A declared type as it is in one use. A parameter that nothing binds becomes `inferred`.
    package func substitute(_ type: RuntimeType, with bindings: TypeBindings) -> RuntimeType {
        switch type {
        case .parameter(let name, let constraints):
            let bound = name == "Self" ? bindings.selfType : bindings[name]
            let found = bound ?? bindings.selfType.flatMap { associatedType(name, of: $0) }
            guard let found, !found.isInferred else { return .inferred(constraints) }
            return found
        case .dependent(let base, let name):
            return associatedType(name, of: substitute(base, with: bindings)) ?? .unspecified
        default:
            guard type.hasParameters else { return type }
            return type.mappingParts { substitute($0, with: bindings) }
        }
    }

    /// Binds the parameters in `declared` to the parts of `actual` that stand where they do.
    /// - Parameter bind: Is given each parameter's name, and a type that is not inferred.
    func unify(_ declared: RuntimeType, with actual: RuntimeType, bind: (String, RuntimeType) -> Void) {
        guard !actual.isInferred else { return }
        switch (declared, actual) {
        case (.parameter(let name, _), _):
            if !actual.isTooLarge { bind(name, actual) }
        case (.optional(let wrapped), .optional(let actualWrapped)):
            unify(wrapped, with: actualWrapped, bind: bind)
        case (.optional(let wrapped), _):
            unify(wrapped, with: actual, bind: bind)
        case (_, .optional(let wrapped)):
            unify(declared, with: wrapped, bind: bind)
        case (.inferred(let constraints), _):
            for constraint in constraints { unify(constraint, with: actual, bind: bind) }
        case (.named(let definition, let arguments), _) where definition.kind == .protocol:
            // The arguments of `Sequence<T>` are its primary associated types.
            for (name, argument) in zip(definition.genericNames, arguments) {
                unify(argument, with: associatedType(name, of: actual) ?? .unspecified, bind: bind)
            }
        default:
            guard declared.parts.count == actual.parts.count else { return }
            for (part, actualPart) in zip(declared.parts, actual.parts) { unify(part, with: actualPart, bind: bind) }
        }
    }

    /// A generic argument of a type, one of its associated types, or a type that is nested in it.
    package func associatedType(_ name: String, of type: RuntimeType) -> RuntimeType? {
        if case .inferred(let constraints) = type { return constraints.firstResult { associatedType(name, of: $0) } }
        guard let definition = definition(of: type) else { return nil }
        if let index = definition.genericNames.lastIndex(of: name), index < type.arguments.count {
            return type.arguments[index]
        }
        return limitingDepth {
            let bindings = TypeBindings(selfType: type)
            if let declared = definition.witness(ofType: name) { return substitute(declared, with: bindings) }
            return definition.superclass.flatMap { associatedType(name, of: substitute($0, with: bindings)) }
        }
    }
}
