import StoryboxSupport

/// The types of members, by their declarations. A metatype stands for the static members of its instance.
extension Interpreter {
    /// `unspecified` unless the name is that of a property, a tuple's element or a nested type.
    func type(ofMember name: String, in owner: RuntimeType) throws -> RuntimeType {
        guard name != "self", !owner.isInferred else { return owner }
        if case .tuple(let fields) = owner {
            return fields.position(of: name).map { fields[$0].type } ?? .unspecified
        }
        var bindings = TypeBindings(selfType: owner)
        if case .metatype(let instance) = owner { bindings.selfType = instance }
        let properties = declarations(named: name, in: owner).properties.map(\.property).filter { property in
            program.satisfies(property.context.parent?.requirements ?? [], with: bindings)
        }
        if let property = properties.first {
            if case .enumCase = property.kind { return bindings.selfType ?? .unspecified }
            return program.substitute(try declaredType(of: property), with: bindings)
        }
        guard case .metatype(let instance) = owner else { return .unspecified }
        if case .parameter = instance { return .metatype(.dependent(instance, name)) }
        return nestedType(name, in: instance).map(RuntimeType.metatype) ?? .unspecified
    }

    /// As `members`, but with what a protocol requires, since there is no value whose type would supply it.
    func declarations(named name: String, in owner: RuntimeType) -> Members {
        var type = owner
        var isStatic = false
        if case .metatype(let instance) = owner {
            type = instance
            isStatic = true
        }
        var members = members(named: name, of: type, isStatic: isStatic)
        guard members.isEmpty, let definition = type.definition, definition.kind == .protocol else { return members }
        for table in ([definition] + definition.ancestors.map(\.definition)).map(\.table) {
            members.properties += table.properties[name, default: []].map { ($0, 0) }
            members.functions += table.functions[name, default: []].map { Overload(function: $0) }
        }
        return members
    }

    /// Its annotation, or else the type of its initial value.
    func declaredType(of property: PropertyDefinition) throws -> RuntimeType {
        guard property.type == .unspecified, let expression = property.initialValue else { return property.type }
        if let known = property.inferredType { return known }
        guard !property.isEstimated else { return .unspecified }
        property.isEstimated = true
        // The generic parameters of its type stand for themselves, so that the answer holds for every instance.
        let types = TypeBindings(selfType: property.context.owner?.declaredType)
        let type = try Scope(self, context: property.context, types: types).estimatedType(of: expression)
        if !type.isInferred { property.inferredType = type }
        return type
    }
}

extension [RuntimeType.Field] {
    /// Which element of a tuple a label or a number names.
    func position(of name: String) -> Int? {
        let position = firstIndex { $0.label == name } ?? Int(name)
        return position.flatMap { indices.contains($0) ? $0 : nil }
    }
}
