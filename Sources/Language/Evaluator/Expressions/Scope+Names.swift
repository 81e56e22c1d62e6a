import StoryboxSupport
import StoryboxSyntax

/// What a bare name refers to.
enum NameMeaning {
    case place(Place)
    /// A member of `self`, or a static member of a type around the code.
    case member(of: Place)
    case type(RuntimeType)
    case functions([Overload])
}

extension Scope {
    /// Looks among the variables, then in the types around the code, then at the tops of files.
    func meaning(of name: NameSyntax) throws -> NameMeaning? {
        if let local = local(named: name.text) { return .place(try place(of: local, at: name.offset)) }
        if let base = try receiver(havingMember: name.text) { return .member(of: base) }
        return try outerMeaning(of: name)
    }

    /// - Parameter module: The module that the name is qualified with.
    func outerMeaning(of name: NameSyntax, in module: String? = nil) throws -> NameMeaning? {
        if module == nil, let local = scriptLocal(named: name.text) {
            return .place(try place(of: local, at: name.offset))
        }
        let entries = program.topLevel(named: name.text, from: context.file, in: module)
        let property = entries.first?.table.properties[name.text]?.first
        if property?.isBroken != true, let type = type(named: name, in: module) { return .type(type) }
        if let property {
            let access = PropertyAccess(property, of: Enclosure(), in: interpreter, at: site(at: name.offset))
            return .place(try access.place(from: self))
        }
        let overloads = program.functions(named: name.text, from: context.file, in: module)
        return overloads.isEmpty ? try wrapperOfGlobal(name) : .functions(overloads)
    }

    /// A variable at the top of the script that is being run, if this code is in that file.
    func scriptLocal(named name: String) -> Local? {
        guard let script = interpreter.scriptScope, script.context.file === context.file else { return nil }
        return script.locals.last { $0.depth == 0 && $0.name == name }
    }

    func type(named name: NameSyntax, in module: String? = nil) -> RuntimeType? {
        let found =
            module == nil
            ? context.type(named: name.text) : program.topLevelType(named: name.text, from: context.file, in: module)
        guard let found else { return nil }
        let arguments = name.genericArguments.map(resolve)
        return program.substitute(arguments.isEmpty ? found : program.applying(arguments, to: found), with: types)
    }

    private func wrapperOfGlobal(_ name: NameSyntax) throws -> NameMeaning? {
        guard let plainName = name.text.removingPrefix("$"),
            let property = program.topLevel(named: plainName, from: context.file).first?.table.properties[plainName]?
                .first
        else { return nil }
        return .place(
            try PropertyAccess(property, of: Enclosure(), in: interpreter, at: site(at: name.offset)).projection())
    }

    private func place(of local: Local, at offset: Int) throws -> Place {
        switch local.storage {
        case .variable(let variable): .variable(variable)
        case .place(let place): try place(site(at: offset))
        case .function(let function): .value(bind(function, declaredAt: local.depth, at: site(at: offset)))
        }
    }

    /// `self`, or the innermost type around the code, that has a member of this name.
    func receiver(havingMember name: String) throws -> Place? {
        guard let owner = context.owner else { return nil }
        let selfType = types.selfType ?? owner.declaredType
        let definition = program.definition(of: selfType) ?? owner
        if owner.hasMember(orWrapperNamed: name) || isMemberOfNarrowerType(name, definition) {
            let members = definition.members(named: name)
            let isOnlyStatic =
                members.properties.allSatisfy(\.property.isStatic) && members.functions.allSatisfy(\.function.isStatic)
            if isOnlyStatic, !members.isEmpty { return .value(.type(selfType)) }
            if let local = local(named: "self") {
                let place = try place(of: local, at: 0)
                // In a static member, an instance's members are out of reach.
                guard case .type = try interpreter.read(place) else { return place }
                let statics = interpreter.members(named: name, of: selfType, isStatic: true)
                if !statics.isEmpty || members.isEmpty { return place }
            }
        }
        let outer = sequence(first: owner, next: \.outer).dropFirst().first { definition in
            !interpreter.members(named: name, of: program.makeType(definition), isStatic: true).isEmpty
        }
        return outer.map { .value(.type(program.substitute($0.declaredType, with: types))) }
    }

    /// Whether a name that the type around the code lacks is a member of the type that `self` has turned out to be.
    /// In an extension of `Comparable`, `min` is the function even if `self` is an `Int`.
    private func isMemberOfNarrowerType(_ name: String, _ definition: TypeDefinition) -> Bool {
        guard definition !== context.owner, definition.hasMember(orWrapperNamed: name) else { return false }
        if program.topLevel(named: name, from: context.file).isEmpty, scriptLocal(named: name) == nil { return true }
        let requirements = sequence(first: context, next: \.parent).flatMap(\.requirements)
        return requirements.contains { requirement in
            guard case .parameter("Self", _) = requirement.subject else { return false }
            return program.type(requirement.bound, hasMember: name) || requirement.bound.isUnknown
        }
    }

    /// The type that an expression spells, such as `Int`, `Edge.Set` or `[String: Int]`. Nil if it is a value.
    func typeNamed(by expression: ExpressionSyntax) throws -> RuntimeType? {
        switch expression.kind {
        case .type(let type):
            return resolve(type)
        case .name(let name):
            guard name.text.first?.isUppercase == true else { return nil }
            guard let meaning = try meaning(of: name) else { return program.unknownType(named: name.text) }
            return if case .type(let type) = meaning { type } else { nil }
        case .member(let base?, let name) where name.text.first?.isUppercase == true:
            let nested = try typeNamed(by: base).flatMap { interpreter.nestedType(name.text, in: $0) }
            return nested.map { program.applying(name.genericArguments.map(resolve), to: $0) }
        case .array(let elements) where elements.count == 1:
            return try typeNamed(by: elements[0]).map(RuntimeType.array)
        case .dictionary(let pairs) where pairs.count == 1:
            guard let key = try typeNamed(by: pairs[0].key), let value = try typeNamed(by: pairs[0].value) else {
                return nil
            }
            return .dictionary(key, value)
        case .tuple(let elements) where !elements.isEmpty:
            let fields = try elements.compactMap { element in
                try typeNamed(by: element.value).map { RuntimeType.Field(label: element.label, type: $0) }
            }
            return fields.count == elements.count ? .tuple(fields) : nil
        case .optionalUnwrap(let wrapped):
            return try typeNamed(by: wrapped).map(RuntimeType.optional)
        case .parenthesized(let inner):
            return try typeNamed(by: inner)
        default:
            return nil
        }
    }

    /// The module that an expression names, as `SwiftUI` does in `SwiftUI.Text`.
    func module(namedBy expression: ExpressionSyntax, before member: NameSyntax) throws -> String? {
        guard case .name(let name) = expression.kind, local(named: name.text) == nil, program.isModule(name.text) else {
            return nil
        }
        guard let meaning = try meaning(of: name) else { return name.text }
        // A module may have a type of its own name.
        guard case .type(let type) = meaning, !program.type(type, hasMember: member.text) else { return nil }
        return program.topLevel(named: member.text, from: context.file, in: name.text).isEmpty ? nil : name.text
    }
}
