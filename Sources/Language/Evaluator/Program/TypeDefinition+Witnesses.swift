import StoryboxSupport

extension TypeDefinition {
    /// What a nested or an associated type is for this type, in terms of its generic parameters.
    func witness(ofType name: String) -> RuntimeType? {
        if let known = facts.witnesses[name] { return known }
        // One associated type may be worked out from another, and that from this one again.
        facts.witnesses[name] = .some(nil)
        let found = declaredWitness(ofType: name) ?? inferredWitness(ofType: name)
        facts.witnesses[name] = .some(found)
        return found
    }

    private func declaredWitness(ofType name: String) -> RuntimeType? {
        if name == "RawValue", let rawType { return rawType }
        return ([self] + ancestors.map(\.definition)).firstResult { definition in
            guard let nested = definition.table.types[name] else { return nil }
            if case .associated = nested { return nil }
            return nested.type
        }
    }

    /// Reads an associated type off the members that meet its protocol's requirements, as the compiler does.
    private func inferredWitness(ofType name: String) -> RuntimeType? {
        guard kind != .protocol else { return nil }
        let protocols = ancestors.map(\.definition).filter { $0.kind == .protocol }
        let declared = protocols.compactMap { $0.table.types[name] }
        guard !declared.isEmpty else { return nil }
        var found: RuntimeType?
        for (required, given) in protocols.flatMap(requiredAndGivenTypes) {
            program.unify(required, with: given) { parameter, type in
                let isCircular = if case .parameter(name, _) = type { true } else { false }
                if parameter == name, !isCircular { found = found ?? type }
            }
        }
        // A sequence's elements are those of its iterator.
        if found == nil, name == "Element", let iterator = witness(ofType: "Iterator") {
            found = program.associatedType(name, of: iterator)
        }
        return found
            ?? declared.firstResult { nested in
                guard case .associated(_, _, let defaultType?, let context) = nested else { return nil }
                return context.resolve(defaultType)
            }
    }

    /// Each type in a protocol's requirements, beside the type that this type's own member has in its place.
    private func requiredAndGivenTypes(of required: TypeDefinition) -> [(RuntimeType, RuntimeType)] {
        var pairs: [(RuntimeType, RuntimeType)] = []
        for (name, requirements) in required.table.properties.sorted(by: { $0.key < $1.key }) {
            guard let requirement = requirements.first(where: \.isRequirement),
                let given = lineage.firstResult(of: { $0.table.properties[name]?.first })
            else { continue }
            pairs.append((requirement.type, given.type))
        }
        for (name, requirements) in required.table.functions.sorted(by: { $0.key < $1.key }) {
            for requirement in requirements where requirement.isRequirement {
                let labels = requirement.parameters.map(\.label)
                let candidates = lineage.flatMap { $0.table.functions[name, default: []] }
                guard let given = candidates.first(where: { $0.parameters.map(\.label) == labels }) else { continue }
                pairs += zip(requirement.parameters.map(\.type), given.parameters.map(\.type))
                pairs.append((requirement.result, given.result))
            }
        }
        return pairs
    }
}
