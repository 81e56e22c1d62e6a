import StoryboxSupport
import StoryboxSyntax

extension TypeEstimator {
    func result(ofCalling callee: ExpressionSyntax, _ arguments: [ArgumentSyntax]) throws -> RuntimeType {
        if case .closure(let closure) = callee.kind { return try result(of: closure, given: []) }
        var owner = RuntimeType.unspecified
        var overloads: [Overload] = []
        var called = RuntimeType.unspecified
        if case .member(let base?, let name) = callee.kind {
            owner = try type(of: base)
            overloads = interpreter.declarations(named: name.text, in: owner).functions
            if overloads.isEmpty { called = try interpreter.type(ofMember: name.text, in: owner) }
        } else {
            called = try type(of: callee)
            if called.isInferred, let name = callee.bareName { (owner, overloads) = try functions(named: name) }
        }
        switch called {
        case .function(_, let result):
            return result
        case .metatype:
            return try result(of: interpreter.declarations(named: "init", in: called).functions, on: called, arguments)
        default:
            return try result(of: overloads, on: owner, arguments)
        }
    }

    func result(ofSubscripting base: RuntimeType, _ arguments: [ArgumentSyntax]) throws -> RuntimeType {
        guard let first = arguments.first else { return .unspecified }
        switch (base, first.label) {
        case (_, "keyPath"):
            return try type(of: first.value).arguments.dropFirst().first ?? .unspecified
        case (.dictionary(_, let value), nil):
            return arguments.count == 1 ? .optional(value) : value
        default:
            return try result(of: interpreter.declarations(named: "subscript", in: base).functions, on: base, arguments)
        }
    }

    private func functions(named name: String) throws -> (owner: RuntimeType, overloads: [Overload]) {
        guard !variables.contains(where: { $0.name == name }) else { return (.unspecified, []) }
        if let local = scope.local(named: name) {
            guard case .function(let function) = local.storage else { return (.unspecified, []) }
            return (.unspecified, [Overload(function: function)])
        }
        guard let receiver = try scope.receiver(havingMember: name) else {
            return (.unspecified, program.functions(named: name, from: scope.context.file))
        }
        let owner = program.type(of: try interpreter.read(receiver))
        return (owner, interpreter.declarations(named: name, in: owner).functions)
    }

    private func result(of overloads: [Overload], on owner: RuntimeType, _ written: [ArgumentSyntax]) throws
        -> RuntimeType
    {
        var call = Call(in: interpreter, arguments: written.map { CallArgument($0, in: scope) }, at: scope.site(at: 0))
        var choices = call.choices(among: overloads)
        guard !choices.isEmpty else { return .unspecified }
        let types = try written.map { try type(of: $0.value) }
        var isSure = true
        for (index, type) in types.enumerated() where call.arguments[index].form == nil {
            if type.isInferred { isSure = false } else { call.arguments[index].declaredType = type }
        }
        var bindings = TypeBindings(selfType: owner.isInferred ? nil : owner)
        if case .metatype(let instance) = owner { bindings.selfType = instance }
        if isSure, choices.count > 1, let best = try call.best(of: choices, in: Enclosure(types: bindings)) {
            choices = [best]
        }
        let results = try choices.map { try result(of: $0, with: bindings, written, types) }
        return results.allSatisfy { $0 == results[0] } ? results[0] : .unspecified
    }

    private func result(
        of choice: Call.Choice, with bindings: TypeBindings, _ arguments: [ArgumentSyntax], _ types: [RuntimeType]
    ) throws -> RuntimeType {
        let function = choice.function
        var generics = GenericInference(for: function, from: bindings, expecting: .unspecified, in: program)
        let given = zip(function.parameters, choice.slots).flatMap { parameter, slot in slot.map { (parameter, $0) } }
        for (parameter, index) in given where generics.isOpen && !parameter.takesClosure {
            // A literal alone would say `Int` of `max(0, width)`.
            guard !types[index].isInferred else { return .unspecified }
            generics.learn(parameter.type, is: types[index])
        }
        for (parameter, index) in given where generics.isOpen && parameter.takesClosure {
            guard try learn(&generics, from: arguments[index].value, for: parameter) else { return .unspecified }
        }
        let finished = generics.finished()
        guard function.makesInstance || function.name == "init" else {
            return program.substitute(function.result, with: finished)
        }
        let made = finished.selfType ?? .unspecified
        return function.isFailable ? .optional(made) : made
    }

    /// Tells a generic call what a closure, a key path or a function among its arguments gives. False if it cannot.
    @discardableResult
    func learn(_ generics: inout GenericInference, from argument: ExpressionSyntax, for parameter: ParameterDefinition)
        throws -> Bool
    {
        guard case .function(let inputs, let output) = parameter.type.withoutOptional, output.hasParameters else {
            return true
        }
        let given = inputs.map { input in
            let type = program.substitute(input, with: generics.types)
            // What `reduce` adds to has no type yet only if it starts as a literal.
            return type.isInferred && input == output ? .int : type
        }
        let result = try result(ofFunction: argument, given: given)
        generics.learn(output, is: result)
        return !result.isInferred
    }

    private func result(ofFunction function: ExpressionSyntax, given: [RuntimeType]) throws -> RuntimeType {
        switch function.kind {
        case .closure(let closure):
            return try result(of: closure, given: given)
        case .keyPath(let path):
            return try scope.type(ofKeyPath: path, from: given.first ?? .unspecified)
        case .name(let name) where ["+", "-", "*", "/", "min", "max"].contains(name.text) && given.count == 2:
            let isSum = given[0] == .int && program.type(given[1], conformsTo: "AdditiveArithmetic")
            return isSum ? given[1] : program.result(ofArithmeticOn: given[0], given[1])
        case .member(let base?, let name) where name.text == "init":
            guard case .metatype(let made) = try type(of: base), !given.contains(where: \.isInferred) else {
                return .unspecified
            }
            let arguments = given.map { type in
                var argument = CallArgument(.value(.unset))
                argument.declaredType = type
                return argument
            }
            let call = Call(in: interpreter, arguments: arguments, at: scope.site(of: function))
            let choices = call.choices(among: interpreter.members(named: "init", of: made, isStatic: true).functions)
            let best = try call.best(of: choices, in: Enclosure(types: TypeBindings(selfType: made)))
            return best.map { $0.function.isFailable ? .optional(made) : made } ?? .unspecified
        default:
            if case .function(_, let result) = try type(of: function) { return result }
            guard let name = function.bareName else { return .unspecified }
            let overloads = try functions(named: name).overloads
            guard overloads.count == 1, !overloads[0].function.result.hasParameters else { return .unspecified }
            return overloads[0].function.result
        }
    }
}
