import StoryboxSyntax

/// Turns types as they are written into types, by the names that are in reach.
extension LexicalContext {
    func resolve(_ syntax: TypeSyntax) -> RuntimeType {
        switch syntax {
        case .named(let name, let arguments):
            return applying(arguments, to: type(named: name) ?? program.unknownType(named: name))
        case .member(let base, let name, let arguments):
            return applying(arguments, to: resolve(name, in: base))
        case .optional(let wrapped), .implicitlyUnwrapped(let wrapped):
            return .optional(resolve(wrapped))
        case .array(let element), .variadic(let element):
            return .array(resolve(element))
        case .dictionary(let key, let value):
            return .dictionary(resolve(key), resolve(value))
        case .tuple(let elements):
            return .tuple(elements.map { RuntimeType.Field(label: $0.label, type: resolve($0.type)) })
        case .function(let parameters, _, let result):
            return .function(parameters.map(resolve), resolve(result))
        case .metatype(let instance):
            return .metatype(resolve(instance))
        case .composition(let parts):
            return .composition(parts.map(resolve))
        case .opaque(let constraint):
            return .inferred([resolve(constraint)])
        case .qualified("~", _):
            return .any
        case .qualified("repeat", _), .qualified("each", _):
            return .unspecified
        case .existential(let type), .qualified(_, let type):
            return resolve(type)
        case .integer:
            return .unspecified
        }
    }

    func resolve(_ requirements: [GenericsSyntax.Requirement]) -> [TypeRequirement] {
        requirements.map { requirement in
            switch requirement {
            case .conformance(let subject, let bound):
                TypeRequirement(subject: resolve(subject), bound: resolve(bound), isSameType: false)
            case .sameType(let subject, let bound):
                TypeRequirement(subject: resolve(subject), bound: resolve(bound), isSameType: true)
            }
        }
    }

    /// The type that a name stands for here. Nil if nothing in reach declares one.
    func type(named name: String) -> RuntimeType? {
        if let known = resolvedTypes[name] { return known }
        let found = program.limitingDepth {
            enclosingType(named: name) ?? program.topLevelType(named: name, from: file)
        }
        // While a type's members are being gathered, a name may be missing only for now.
        if !program.isResolving { resolvedTypes[name] = .some(found) }
        return found
    }

    private func enclosingType(named name: String) -> RuntimeType? {
        switch name {
        case "Self": return .parameter("Self", constraints: owner.map { [program.makeType($0)] } ?? [])
        case "Any": return .any
        case "Void": return .void
        case "_": return .unspecified
        default: break
        }
        for context in sequence(first: self, next: \.parent) {
            if let local = context.localTypes[name] { return local.type }
            if context.generics.parameters.contains(name) { return parameter(name) }
        }
        guard let owner else { return nil }
        for definition in sequence(first: owner, next: \.outer) {
            if definition.genericNames.contains(name) { return parameter(name) }
            if let nested = definition.nestedType(named: name) { return nested }
            // Within a generic type, its bare name means the type with its own arguments.
            if definition.name == name, definition.kind != .protocol { return definition.declaredType }
        }
        return nil
    }

    /// A generic parameter, with the protocols that it is required to conform to.
    private func parameter(_ name: String) -> RuntimeType {
        let requirements = sequence(first: self, next: \.parent).flatMap(\.generics.requirements)
        let constraints = requirements.compactMap { requirement -> RuntimeType? in
            guard case .conformance(.named(name, _), let bound) = requirement else { return nil }
            // Leaving out the arguments keeps `T: Collection<T>` from leading back here.
            guard case .named(let boundName, _) = bound else { return resolve(bound) }
            return boundName == name ? nil : resolve(.named(boundName, []))
        }
        return .parameter(name, constraints: constraints)
    }

    private func resolve(_ name: String, in base: TypeSyntax) -> RuntimeType {
        if case .named(let module, _) = base, program.isModule(module) {
            let nested = type(named: module).flatMap { program.associatedType(name, of: $0) }
            let found = nested ?? program.topLevelType(named: name, from: file, in: module)
            return found ?? program.unknownType(named: name)
        }
        let outer = resolve(base)
        switch outer {
        case .parameter, .dependent:
            return .dependent(outer, name)
        default:
            let unknownName = "\(program.definition(of: outer)?.qualifiedName ?? outer.description).\(name)"
            return program.associatedType(name, of: outer) ?? program.unknownType(named: unknownName)
        }
    }

    /// Gives a generic type or type alias its arguments.
    private func applying(_ written: [TypeSyntax], to type: RuntimeType) -> RuntimeType {
        guard !written.isEmpty else { return type }
        return program.applying(written.map(resolve), to: type)
    }
}

extension Program {
    func applying(_ arguments: [RuntimeType], to type: RuntimeType) -> RuntimeType {
        var aliasBindings: [String: RuntimeType] = [:]
        for (position, argument) in arguments.enumerated() {
            aliasBindings[AliasDefinition.parameterName(at: position)] = argument
        }
        func filling(_ part: RuntimeType) -> RuntimeType {
            if case .parameter(let name, _) = part, let argument = aliasBindings[name] { return argument }
            return part.mappingParts(filling)
        }

        let filled = filling(type)
        guard filled == type, let definition = definition(of: type) else { return filled }
        // The arguments that come first are those of the types around it.
        return makeType(definition, arguments: type.arguments.dropLast(arguments.count) + arguments)
    }
}
