import StoryboxSupport
import StoryboxSyntax

/// What a name after a dot has been looked up in, and what it found there.
struct MemberLookup {
    /// For a member of what an implicitly unwrapped optional holds, the receiver is the place inside it.
    var enclosure: Enclosure
    var type: RuntimeType
    var members: Members
    var isStatic: Bool
    var unknown: UnknownValue?
}

extension Interpreter {
    /// - Parameter superclass: For `super`, the class at which the search starts.
    func lookUp(_ name: String, in base: Place, from superclass: RuntimeType? = nil) throws -> MemberLookup {
        var value = try read(base)
        var base = base
        var type = program.type(of: value)
        var isStatic = false
        switch value {
        case .type(let instance):
            type = instance
            isStatic = true
        case .object:
            // Changing an object changes nothing in the variable that refers to it.
            base = .value(value)
        case .pending(let pending):
            value = .unknown(pending.unknown)
        case .unset:
            throw Interruption.trap(.uninitialized)
        default:
            break
        }
        var members = self.members(named: name, of: superclass ?? type, visibleAs: base, isStatic: isStatic)
        if members.isEmpty, value.isOptional {
            return try lookUp(name, in: unwrap(base, or: .trap(.unwrappedNil)), from: superclass)
        }
        // A library's compiled members can do nothing with an unknown.
        if value.unknown != nil { members.functions.removeAll { $0.function.context.file.isLibrary } }
        let enclosure = Enclosure(receiver: base, types: TypeBindings(selfType: type))
        return MemberLookup(
            enclosure: enclosure, type: type, members: members, isStatic: isStatic, unknown: value.unknown)
    }

    func members(named name: String, of type: RuntimeType, visibleAs base: Place? = nil, isStatic: Bool) -> Members {
        var members = base.flatMap { staticallyDispatched(name, on: $0) } ?? allMembers(named: name, of: type)
        members.properties.removeAll { $0.property.isStatic != isStatic && !$0.property.isBroken }
        members.functions.removeAll { $0.function.isStatic != isStatic }
        return members
    }

    private func allMembers(named name: String, of type: RuntimeType) -> Members {
        switch type {
        case .inferred(let parts), .composition(let parts):
            parts.lazy.map { self.allMembers(named: name, of: $0) }.first { !$0.isEmpty } ?? Members()
        default:
            program.definition(of: type)?.members(named: name) ?? Members()
        }
    }

    /// A member of a protocol's extension that is no requirement is chosen by the variable's type, not the value's.
    private func staticallyDispatched(_ name: String, on base: Place) -> Members? {
        var visibleTypes = [base.type]
        if case .variable(let variable) = base { visibleTypes += variable.visibleTypes }
        return visibleTypes.firstResult { type in
            guard let definition = type.definition, definition.kind == .protocol, !definition.isInLibrary else {
                return nil
            }
            let members = definition.members(named: name)
            return members.isEmpty || members.isRequired ? nil : members
        }
    }

    /// The place of `base.name`.
    /// - Parameter scope: The code whose `self` the base is, if it is.
    func place(
        of name: String, in base: Place, from superclass: RuntimeType? = nil, asSelfOf scope: Scope? = nil,
        at site: CodeSite
    ) throws -> Place {
        if name == "self" { return base }
        let lookup = try lookUp(name, in: base, from: superclass)
        let receiver = lookup.enclosure.receiver ?? base
        if let property = bestProperty(among: lookup.members, with: lookup.enclosure.types, from: site.file) {
            if let unknown = lookup.unknown, property.isField || property.context.file.isLibrary {
                let type = program.substitute(property.type, with: lookup.enclosure.types)
                return .value(.unknown(unknown.derived(named: name, type: type)))
            }
            return try PropertyAccess(property, of: lookup.enclosure, in: self, at: site).place(from: scope)
        }
        if !lookup.members.functions.isEmpty {
            var enclosure = lookup.enclosure
            enclosure.receiver = .value(try read(receiver))
            return .value(.function(FunctionValue(.overloads(lookup.members.functions, enclosure), at: site)))
        }
        if let unknown = lookup.unknown { return .value(.unknown(unknown.derived(named: name))) }
        return try otherPlace(of: name, in: receiver, lookup, at: site)
            ?? .value(.unknown(missingMember(name, lookup, at: site)))
    }

    /// What can follow a dot besides a property or a method.
    private func otherPlace(of name: String, in base: Place, _ lookup: MemberLookup, at site: CodeSite) throws -> Place?
    {
        if case .tuple(let fields) = lookup.type, !lookup.isStatic {
            let index = Int(name) ?? fields.firstIndex { $0.label == name }
            return index.flatMap { fields.indices.contains($0) ? .element(base, $0, fields[$0].type) : nil }
        }
        if lookup.isStatic, let nested = nestedType(name, in: lookup.type) { return .value(.type(nested)) }
        guard let definition = program.definition(of: lookup.type) else { return nil }
        if name.hasPrefix("$") || name.hasPrefix("_"), let property = definition.wrappedProperty(named: name) {
            let access = PropertyAccess(property, of: lookup.enclosure, in: self, at: site)
            return try name.hasPrefix("$") ? access.projection() : access.storage()
        }
        if lookup.isStatic, !definition.members(named: name).functions.isEmpty {
            // `Counter.increment` is a function that takes the instance, and gives its method.
            let curried = FunctionValue(at: site) { try self.property(name, of: $0.first ?? .void, at: site) }
            return .value(.function(curried))
        }
        return try dynamicPlace(of: name, in: base, lookup, at: site)
    }

    func nestedType(_ name: String, in type: RuntimeType) -> RuntimeType? {
        name == "Type" ? .metatype(type) : program.associatedType(name, of: type)
    }

    func dynamicPlace(of name: String, in base: Place, _ lookup: MemberLookup, at site: CodeSite) throws -> Place? {
        let subscripts = members(named: "subscript", of: lookup.type, isStatic: lookup.isStatic).functions
        let parameters = subscripts.compactMap(\.function.parameters.first).filter { $0.label == "dynamicMember" }
        guard let parameter = parameters.first else { return nil }
        let path = KeyPathValue(root: .unspecified, components: [.member(name)], at: site)
        let key: Value = parameter.type == .string ? .string(name) : .keyPath(path)
        return try place(subscripting: base, with: [CallArgument(.value(key), label: "dynamicMember")], at: site)
    }

    func bestProperty(among members: Members, with types: TypeBindings, from file: ProgramFile) -> PropertyDefinition? {
        guard members.properties.count > 1 else { return members.properties.first?.property }
        func rank(_ candidate: (property: PropertyDefinition, distance: Int)) -> [Int] {
            let property = candidate.property
            let requirements = property.context.parent?.requirements ?? []
            let isHidden = property.declaration.isPrivate && property.context.file !== file
            let doesNotApply = types.selfType?.isAbstract == false && !program.satisfies(requirements, with: types)
            let isStub = property.context.file.role == .stubs
            return [
                doesNotApply || property.isBroken ? 1 : 0, isHidden ? 1 : 0, isStub ? -1 : candidate.distance,
                file.remoteness(of: property.context.file), -requirements.count,
                -file.sharedPathLength(with: property.context.file),
            ]
        }
        return members.properties.min { rank($0).lexicographicallyPrecedes(rank($1)) }?.property
    }

    func missingMember(_ name: String, _ lookup: MemberLookup, at site: CodeSite) -> UnknownValue {
        let definition = program.definition(of: lookup.type)
        if let missing = definition?.kind == .unknown ? definition : definition?.unknownAncestor {
            var unknown = undeclared(missing.name, at: site).derived(named: name)
            // A static member of a type is most often an instance of it.
            if lookup.isStatic, missing === definition { unknown.type = lookup.type }
            return unknown
        }
        let typeName = definition?.qualifiedName ?? lookup.type.description
        let cause = UnknownCause.missingMember(name, of: typeName, isLibraryType: definition?.isInLibrary ?? true)
        return UnknownValue(cause, at: site)
    }

    func undeclared(_ name: String, at site: CodeSite) -> UnknownValue {
        UnknownValue(.undeclared(name, missingModules: program.missingModules(of: site.file)), at: site)
    }
}

extension PropertyDefinition {
    var isBroken: Bool {
        if case .broken = kind { true } else { false }
    }
}
