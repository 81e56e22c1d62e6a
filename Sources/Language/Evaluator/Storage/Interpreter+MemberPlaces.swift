extension Interpreter {
    /// The place of `base.name`.
    /// - Parameter scope: The code whose `self` the base is, if it is.
    func place(
        of name: String, in base: Place, from superclass: RuntimeType? = nil, asSelfOf scope: Scope? = nil,
        at site: CodeSite
    ) throws -> Place {
        if name == "self" { return base }
        var start = superclass
        // An initialiser sets its own class's stored properties directly, whatever a subclass overrides them with.
        if start == nil, let owner = scope?.initializedType, owner.kind == .class,
            let own = owner.table.properties[name]?.first, own.isField || own.framework != nil
        {
            start = owner.declaredType
        }
        let lookup = try lookUp(name, in: base, from: start)
        let receiver = lookup.enclosure.receiver ?? base
        if let property = bestProperty(among: lookup.members, with: lookup.enclosure.types, from: site.file) {
            if let unknown = lookup.unknown, property.isField || property.context.file.isLibrary {
                let type = program.substitute(property.type, with: lookup.enclosure.types)
                return .value(.unknown(unknown.member(named: name, type: type)))
            }
            return try PropertyAccess(property, of: lookup.enclosure, in: self, at: site).place(from: scope)
        }
        if !lookup.members.functions.isEmpty {
            var enclosure = lookup.enclosure
            enclosure.receiver = .value(try read(receiver))
            return .value(.function(FunctionValue(.overloads(lookup.members.functions, enclosure), at: site)))
        }
        if let unknown = lookup.unknown { return .value(.unknown(unknown.member(named: name))) }
        if let place = try otherPlace(of: name, in: receiver, lookup, at: site) { return place }
        var missing = missingMember(name, lookup, at: site)
        if scope == nil, !lookup.isStatic { missing.owner = try read(receiver) }
        return .value(.unknown(missing))
    }

    /// What can follow a dot besides a property or a method.
    private func otherPlace(of name: String, in base: Place, _ lookup: MemberLookup, at site: CodeSite) throws -> Place?
    {
        if case .tuple(let fields) = lookup.type, !lookup.isStatic {
            return fields.position(of: name).map { .element(base, $0, fields[$0].type) }
        }
        if lookup.isStatic, let nested = nestedType(name, in: lookup.type) { return .value(.type(nested)) }
        guard let definition = program.definition(of: lookup.type) else { return nil }
        if name.hasPrefix("$") || name.hasPrefix("_"), let property = definition.wrappedProperty(named: name) {
            let access = PropertyAccess(property, of: lookup.enclosure, in: self, at: site)
            return try name.hasPrefix("$") ? access.projection() : access.wrapperPlace()
        }
        if lookup.isStatic, !definition.members(named: name).functions.isEmpty {
            // `Counter.increment` is a function that takes the instance, and gives its method.
            let curried = FunctionValue(at: site) { try self.property(name, of: $0.first ?? .void, at: site) }
            return .value(.function(curried))
        }
        if let place = try dynamicPlace(of: .member(name), in: base, lookup, at: site) { return place }
        // An `AnyHashable` is the value that it holds.
        return name == "base" && !lookup.isStatic && program.type(lookup.type, conformsTo: "Hashable") ? base : nil
    }

    func nestedType(_ name: String, in type: RuntimeType) -> RuntimeType? {
        name == "Type" ? .metatype(type) : program.associatedType(name, of: type)
    }

    /// What `@dynamicMemberLookup` gives for a member or a subscript that the type lacks.
    func dynamicPlace(of component: KeyPathValue.Component, in base: Place, _ lookup: MemberLookup, at site: CodeSite)
        throws -> Place?
    {
        let subscripts = members(named: "subscript", of: lookup.type, isStatic: lookup.isStatic).functions
        let types = subscripts.compactMap(\.function.parameters.first).filter { $0.label == "dynamicMember" }.map {
            program.substitute($0.type, with: lookup.enclosure.types)
        }
        let name: String? = if case .member(let name) = component { name } else { nil }
        let roots = types.filter { $0.definition?.name.hasSuffix("KeyPath") == true }.compactMap(\.arguments.first)
        let key: Value
        if let root = roots.first(where: { program.type($0, hasMember: name ?? "subscript") })
            ?? (roots.count == types.count ? roots.first : nil)
        {
            let valueType = try name.map { try type(ofMember: $0, in: root) } ?? .unspecified
            key = .keyPath(KeyPathValue(root: root, components: [component], valueType: valueType, at: site))
        } else if let name, !types.isEmpty {
            key = .string(name)
        } else {
            return nil
        }
        return try place(subscripting: base, with: [CallArgument(.value(key), label: "dynamicMember")], at: site)
    }
}
