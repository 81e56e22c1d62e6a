import StoryboxSupport
import StoryboxSyntax

extension Scope {
    func call(
        _ expression: ExpressionSyntax, callee: ExpressionSyntax, arguments: [ArgumentSyntax],
        expecting expected: RuntimeType
    ) throws -> Value {
        let arguments = try callArguments(arguments)
        var call = Call(in: interpreter, arguments: arguments, expected: expected, at: site(of: callee))
        call.isAwaited = isAwaiting
        switch callee.kind {
        case .name(let name):
            return try self.call(name, meaning(of: name), call)
        case .member(nil, let name):
            guard let owner = interpreter.owner(ofImplicitMember: name.text, in: expected) else {
                return .pending(PendingValue(expression, in: self))
            }
            return try interpreter.call(method: name.text, on: .value(.type(owner)), call)
        case .member(let base?, let name):
            if let result = try callSpecial(name, on: base, call) { return result }
            let receiver = try place(ofBase: base, before: name.text, expecting: expected)
            if try isPending(receiver, base) { return .pending(PendingValue(expression, in: self)) }
            return try interpreter.call(method: name.text, on: receiver, call)
        case .array, .dictionary:
            guard let type = try typeNamed(by: callee) else { fallthrough }
            return try interpreter.construct(type, call)
        default:
            return try interpreter.call(evaluate(callee), call)
        }
    }

    private func call(_ name: NameSyntax, _ meaning: NameMeaning?, _ call: Call) throws -> Value {
        var call = call
        switch meaning {
        case .place(let place):
            let callee = try interpreter.read(place)
            // A variable may have the name of a method or a function that is meant.
            if !callee.isCallable, !interpreter.value(callee, hasMember: "callAsFunction"),
                let other = try hiddenMeaning(of: name)
            {
                return try self.call(name, other, call)
            }
            guard callee.aggregate != nil else { return try interpreter.call(callee, call) }
            return try interpreter.callInstance(at: place, call)
        case .member(let base):
            let members = try interpreter.lookUp(name.text, in: base).members
            // Within a collection, `min(a, b)` is still the function.
            if members.properties.isEmpty, !call.matchesLabels(of: members.functions),
                let outer = try outerMeaning(of: name)
            {
                return try self.call(name, outer, call)
            }
            return try interpreter.call(method: name.text, on: base, call)
        case .type(let type):
            return try interpreter.construct(namesake(of: type, named: name.text, taking: call) ?? type, call)
        case .functions(let overloads):
            return try call.perform(overloads, in: Enclosure()) ?? .unknown(call.unmatched(name.text))
        case nil where name.text == "isKnownUniquelyReferenced":
            return try isUniquelyReferenced(call)
        case nil:
            if name.text.first?.isUppercase == true {
                return try interpreter.construct(program.unknownType(named: name.text), call)
            }
            let unknown = call.result(of: interpreter.undeclared(name.text, at: call.site))
            // In an extension of a view, it may be a modifier of `self`.
            let receiver = try local(named: "self").map { _ in try interpreter.read(selfPlace()) }
            let isModifier = context.owner?.kind == .protocol || context.owner?.isInLibrary == true
            return receiver.flatMap { isModifier ? interpreter.hooks.resultOfMissingMethod($0, unknown) : nil }
                ?? .unknown(unknown)
        }
    }

    /// It cannot be a library's function, since passing the object to one would make another reference to it.
    private func isUniquelyReferenced(_ call: Call) throws -> Value {
        guard case .syntax(let argument, _) = call.arguments.first?.content, case .inOut(let operand) = argument.kind
        else { return .unknown(call.unmatched("isKnownUniquelyReferenced")) }
        return try interpreter.modify(place(of: operand)) { .bool($0.holdsOnlyReference()) }
    }

    /// Two imported modules may each have a type of one name, such as `List`. Swift then goes by the arguments.
    private func namesake(of type: RuntimeType, named name: String, taking call: Call) -> RuntimeType? {
        guard program.entries[name, default: []].count > 1, type.definition?.outer == nil else { return nil }
        func takesArguments(_ type: RuntimeType) -> Bool {
            program.definition(of: type).map { call.matchesLabels(of: $0.members(named: "init").functions) } ?? false
        }
        guard !takesArguments(type) else { return nil }
        return program.topLevel(named: name, from: context.file).compactMap { $0.table.types[name]?.type }
            .first(where: takesArguments)
    }

    /// What a name would mean if no variable had it.
    private func hiddenMeaning(of name: NameSyntax) throws -> NameMeaning? {
        let scope = snapshot()
        scope.locals.removeAll { $0.name == name.text }
        switch try scope.meaning(of: name) {
        case .place: return nil
        case let meaning: return meaning
        }
    }

    /// A call on a module, on `super`, or of another initialiser. Nil for any other.
    private func callSpecial(_ name: NameSyntax, on base: ExpressionSyntax, _ call: Call) throws -> Value? {
        if let module = try module(namedBy: base, before: name) {
            return try self.call(name, outerMeaning(of: name, in: module), call)
        }
        guard name.genericArguments.isEmpty else {
            let member = ExpressionSyntax(.member(base, name), at: base.range)
            return try interpreter.call(evaluate(member), call)
        }
        switch (base.bareName, name.text) {
        case ("super", "init"):
            hasCalledSuperInitializer = true
            guard let instance = local(named: "self")?.variable else { return .void }
            guard try interpreter.initialize(instance, as: superclass(), call) else { throw Interruption.endOfChain }
            return .void
        case ("super", _):
            return try interpreter.call(method: name.text, on: selfPlace(), from: superclass(), call)
        case ("self", "init") where initializedType != nil:
            let made = try interpreter.construct(types.selfType ?? .unspecified, call)
            guard let instance = made.unwrapped else { throw Interruption.endOfChain }
            hasCalledSuperInitializer = true
            try interpreter.write(instance, to: selfPlace())
            return .void
        default:
            return nil
        }
    }
}

extension Value {
    fileprivate mutating func holdsOnlyReference() -> Bool {
        let wasOptional = isOptional
        guard var object = unwrapped?.object else { return false }
        self = .unset
        defer { self = wasOptional ? .wrapped(.object(object)) : .object(object) }
        return isKnownUniquelyReferenced(&object)
    }

    fileprivate var isCallable: Bool {
        switch unwrapped {
        case .function, .type, .keyPath, nil: true
        case .unknown(let unknown): unknown.type.isFunction
        default: false
        }
    }
}
