/// A stored property as synthesised code sees it: a wrapped one is its wrapper, and no observer runs.
package struct StoredField {
    fileprivate let property: PropertyDefinition
    package let type: RuntimeType
    /// Whether it is a constant that its declaration has already given a value.
    package let isSettled: Bool

    package var name: String { property.name }
    package var isWrapped: Bool { !property.wrappers.isEmpty }
}

/// What a library needs in order to synthesise a conformance, such as `Codable`.
extension Interpreter {
    /// A struct or an object that no initialiser has run for. Only the properties with initial values are set.
    package func makeBareInstance(of type: RuntimeType, at site: CodeSite) throws -> Value {
        let properties = type.definition?.fields ?? []
        var instance: Value =
            type.definition?.kind == .class
            ? .object(makeObject(of: type, fieldCount: properties.count))
            : .structure(Aggregate(type, properties.map { _ in .unset }))
        try setInitialValues(in: &instance, at: site)
        return instance
    }

    /// An instance on which no initialiser has run. A property with no initial value gets what `missing` gives.
    package func makeBareInstance(
        of type: RuntimeType, at site: CodeSite, missing: (_ name: String, RuntimeType) throws -> Value
    ) throws -> Value {
        let variable = Variable(try makeBareInstance(of: type, at: site))
        for property in type.definition?.fields ?? [] where !property.isLazy && property.wrappers.isEmpty {
            let storage = try access(to: property, of: variable, at: site).storage()
            guard try read(storage).isUnset else { continue }
            try write(convert(missing(property.name, property.type), to: property.type, at: site), to: storage)
        }
        return variable.value
    }

    /// Gives each property that is still unset its initial value, if it has one.
    package func setInitialValues(in instance: inout Value, at site: CodeSite) throws {
        let properties = program.type(of: instance).definition?.fields ?? []
        let variable = Variable(instance.take())
        defer { instance = variable.value.take() }
        try setInitialValues(of: properties, in: variable, at: site)
    }

    /// Those that have been set already stay as they are.
    func setInitialValues(of properties: [PropertyDefinition], in instance: Variable, at site: CodeSite) throws {
        for property in properties {
            let access = access(to: property, of: instance, at: site)
            let storage = try access.storage()
            if try read(storage).isUnset { try write(access.initialStorage(), to: storage) }
        }
    }

    /// The stored properties that one of an instance's types declares, apart from the lazy ones.
    package func fields(of instance: Value, declaredBy definition: TypeDefinition, at site: CodeSite) throws
        -> [StoredField]
    {
        try definition.table.storedProperties.filter { !$0.isLazy }.map { property in
            let access = access(to: property, of: Variable(instance), at: site)
            var type = access.type
            if let wrapper = property.wrappers.first.flatMap(property.context.customType) {
                type = access.wrapperType(wrapper, around: type)
            }
            if access.type.isInferred { type = program.type(of: try read(access.storage())) }
            return StoredField(
                property: property, type: type, isSettled: property.isConstant && property.hasInitialValue)
        }
    }

    /// What a mirror shows of a struct or an object: the storage of each property that one of its types declares.
    package func storedValues(in instance: Value, declaredBy type: RuntimeType) -> Arguments {
        let values = instance.object?.fields ?? instance.aggregate?.elements ?? []
        return zip(program.type(of: instance).definition?.fields ?? [], values).compactMap { property, value in
            guard property.context.owner === type.definition, !value.isUnset else { return nil }
            let label = property.wrappers.isEmpty ? property.name : "_" + property.name
            guard let reference = value.payload(as: WeakReference.self) else { return (label, value) }
            return (label, Value(optional: reference.object.map(Value.object)))
        }
    }

    package func value(of field: StoredField, in instance: Value, at site: CodeSite) throws -> Value {
        try read(access(to: field.property, of: Variable(instance), at: site).storage())
    }

    package func set(_ field: StoredField, in instance: inout Value, to value: Value, at site: CodeSite) throws {
        let variable = Variable(instance.take())
        defer { instance = variable.value.take() }
        try write(value, to: access(to: field.property, of: variable, at: site).storage())
    }

    private func access(to property: PropertyDefinition, of instance: Variable, at site: CodeSite) -> PropertyAccess {
        let receiver: Place = if case .object = instance.value { .value(instance.value) } else { .variable(instance) }
        let types = TypeBindings(selfType: program.type(of: instance.value))
        return PropertyAccess(property, of: Enclosure(receiver: receiver, types: types), in: self, at: site)
    }
}

extension Program {
    /// The types of the associated values of one of an enum's cases.
    package func payloadTypes(ofCase name: String, in type: RuntimeType) -> [RuntimeType] {
        let parameters = type.definition?.table.functions[name]?.first(where: \.makesInstance)?.parameters ?? []
        return parameters.map { substitute($0.type, with: TypeBindings(selfType: type)) }
    }

    /// Of a class and its superclasses, the highest that conforms to the library's protocol of this name.
    package func adopter(of name: String, among definition: TypeDefinition) -> TypeDefinition {
        definition.lineage.last { type(makeType($0), conformsTo: name) } ?? definition
    }

    /// Whether the program itself gives a type a function or an initialiser whose first parameter has this label.
    package func type(_ type: RuntimeType, declares name: String, firstLabel label: String?) -> Bool {
        definition(of: type)?.members(named: name).functions.contains { overload in
            !overload.function.context.file.isLibrary && overload.function.parameters.first?.label == label
        } ?? false
    }
}
