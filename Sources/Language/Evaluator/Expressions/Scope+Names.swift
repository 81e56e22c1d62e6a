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
        if let script = interpreter.scriptScope, script.context.file === context.file,
            let local = script.locals.last(where: { $0.name == name.text && $0.depth == 0 })
        {
            return .place(try place(of: local, at: name.offset))
        }
        let entries = program.topLevel(named: name.text, from: context.file, in: module)
        let type =
            module == nil
            ? context.type(named: name.text) : program.topLevelType(named: name.text, from: context.file, in: module)
        let property = entries.first?.table.properties[name.text]?.first
        if let type, property?.isBroken != true {
            let arguments = name.genericArguments.map(resolve)
            let generic = arguments.isEmpty ? type : program.applying(arguments, to: type)
            return .type(program.substitute(generic, with: types))
        }
        if let property {
            let access = PropertyAccess(property, of: Enclosure(), in: interpreter, at: site(at: name.offset))
            return .place(try access.place(from: self))
        }
        let functions = entries.flatMap { $0.table.functions[name.text, default: []] }
        return functions.isEmpty ? try wrapperOfGlobal(name) : .functions(functions.map { Overload(function: $0) })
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
    private func receiver(havingMember name: String) throws -> Place? {
        guard let owner = context.owner else { return nil }
        let selfType = types.selfType ?? owner.declaredType
        let definition = program.definition(of: selfType) ?? owner
        if definition.hasMember(orWrapperNamed: name) || owner.hasMember(orWrapperNamed: name) {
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
        guard case .name(let name) = expression.kind, program.isModule(name.text) else { return nil }
        guard let meaning = try meaning(of: name) else { return name.text }
        // A module may have a type of its own name.
        guard case .type(let type) = meaning, !program.type(type, hasMember: member.text) else { return nil }
        return program.topLevel(named: member.text, from: context.file, in: name.text).isEmpty ? nil : name.text
    }
}
