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
        let declared = base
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
            // A tuple may be initialised an element at a time.
            guard case .tuple(let fields) = base.type else { throw Interruption.trap(.uninitialized) }
            type = base.type
            try write(.tuple(Aggregate(type, fields.map { _ in .unset })), to: base)
        default:
            break
        }
        var members =
            staticallyDispatched(name, on: declared, of: type)?.only(isStatic: isStatic)
            ?? self.members(named: name, of: superclass ?? type, isStatic: isStatic)
        // An optional is a view only if what it holds is one. So `label.font` is no modifier, if `label` is a `UILabel!`.
        if value.isOptional,
            members.isEmpty || (members.areModifiers && type.withoutOptional.definition?.kind == .class)
        {
            return try lookUp(name, in: unwrap(base, or: .trap(.unwrappedNil)), from: superclass)
        }
        // A library's compiled members can do nothing with an unknown.
        if value.unknown != nil { members.functions.removeAll { $0.function.context.file.isLibrary } }
        let enclosure = Enclosure(receiver: base, types: TypeBindings(selfType: type))
        return MemberLookup(
            enclosure: enclosure, type: type, members: members, isStatic: isStatic, unknown: value.unknown)
    }

    func members(named name: String, of type: RuntimeType, isStatic: Bool) -> Members {
        switch type {
        case .inferred(let parts), .composition(let parts):
            parts.lazy.map { self.members(named: name, of: $0, isStatic: isStatic) }.first { !$0.isEmpty } ?? Members()
        default:
            program.definition(of: type)?.members(named: name).only(isStatic: isStatic) ?? Members()
        }
    }

    /// A member of a protocol's extension that is no requirement is chosen by the variable's type, not the value's.
    private func staticallyDispatched(_ name: String, on base: Place, of type: RuntimeType) -> Members? {
        func members(seenAs visible: RuntimeType) -> Members? {
            guard let definition = visible.definition, definition.kind == .protocol, !definition.isInLibrary else {
                return nil
            }
            let members = definition.members(named: name)
            guard !members.isEmpty else { return nil }
            guard members.isRequired else { return members }
            // If the class that conforms leaves a requirement to the default, its subclasses cannot take it over.
            let conformer = type.definition?.lineage.last { definition.isAncestor(of: $0) }
            guard let conformer, conformer !== type.definition else { return nil }
            let isDeclared = conformer.lineage.contains {
                $0.table.functions[name] != nil || $0.table.properties[name] != nil
            }
            return isDeclared ? nil : conformer.members(named: name)
        }

        if let found = members(seenAs: base.type) { return found }
        guard case .variable(let variable) = base else { return nil }
        return variable.visibleTypes?.firstResult(of: members)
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
