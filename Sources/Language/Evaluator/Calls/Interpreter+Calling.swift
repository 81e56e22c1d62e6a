import StoryboxSupport
import StoryboxSyntax

/// Finds what a call means, from what stands before its parentheses.
extension Interpreter {
    func call(_ callee: Value, with arguments: [CallArgument], at site: CodeSite) throws -> Value {
        try call(callee, Call(in: self, arguments: arguments, at: site))
    }

    func call(_ callee: Value, _ call: Call) throws -> Value {
        switch callee {
        case .function(let function):
            return try self.call(function, call)
        case .type(let type):
            return try construct(type, call)
        case .keyPath(let path):
            return try value(at: path, in: call.arguments.first?.value() ?? .void)
        case .wrapped(let inner):
            return try self.call(inner, call)
        case .null, .unset:
            throw callee.mismatch(expected: "a function")
        case .unknown(let unknown):
            var result = call.result(of: unknown)
            if case .function(_, let type) = unknown.type { result.type = type.withoutOptional }
            return .unknown(result)
        default:
            return try callInstance(at: .value(callee), call)
        }
    }

    /// Calls a value whose type has `callAsFunction`, or is `@dynamicCallable`.
    func callInstance(at place: Place, _ call: Call) throws -> Value {
        let definition = program.type(of: try read(place)).definition
        guard let definition, definition.hasAttribute("dynamicCallable") else {
            return try self.call(method: "callAsFunction", on: place, call)
        }
        let parameters = definition.members(named: "dynamicallyCall").functions.compactMap(\.function.parameters.first)
        let hasLabels = call.arguments.contains { $0.label != nil }
        let byPosition = parameters.first { $0.label == "withArguments" && !hasLabels }
        guard let parameter = byPosition ?? parameters.first(where: { $0.label == "withKeywordArguments" }) else {
            return .unknown(call.unmatched("dynamicallyCall"))
        }
        let values = try call.arguments.map { try $0.value(expecting: parameter.type.arguments.last ?? .unspecified) }
        var collected = Value(array: values)
        if byPosition == nil {
            let keys = call.arguments.map { Value.string($0.label ?? "") }
            collected = try dictionaryLiteral(keys: keys, values: values, as: parameter.type, at: call.site)
        }
        var call = call
        call.arguments = [CallArgument(.value(collected), label: parameter.label)]
        return try self.call(method: "dynamicallyCall", on: place, call)
    }

    /// `base.name(arguments)`.
    func call(method name: String, on base: Place, from superclass: RuntimeType? = nil, _ call: Call) throws -> Value {
        var call = call
        if name == "init", case .type(let type) = try read(base) { return try construct(type, call) }
        let lookup = try lookUp(name, in: base, from: superclass)
        let receiver = lookup.enclosure.receiver ?? base
        // A view's own `onSubmit` closure comes before the modifier of that name.
        let members = lookup.members
        let isPropertyNearer = members.properties.first.map { property, distance in
            guard let method = members.functions.first else { return true }
            return distance < method.distance && (!property.context.file.isLibrary || property.type.isFunction)
        }
        if isPropertyNearer == true, let callee = try callable(named: name, in: receiver, lookup, at: call.site) {
            return try self.call(callee, call)
        }
        if let result = try call.perform(members.functions, in: lookup.enclosure) { return result }
        if isPropertyNearer != true, superclass == nil,
            let callee = try callable(named: name, in: receiver, lookup, at: call.site)
        {
            return try self.call(callee, call)
        }
        if let unknown = lookup.unknown {
            // A stand-in has methods of its own, but `frame(in:)` is not a view's `frame`.
            let standIn = hooks.receiverInPlaceOf(unknown, name)
            let methods = try standIn.map { try lookUp(name, in: .value($0)).members.functions } ?? []
            guard let standIn, methods.isEmpty || call.matchesLabels(of: methods) else {
                return .unknown(call.result(of: unknown, named: name))
            }
            return try self.call(method: name, on: .value(standIn), call)
        }
        let isKnownName = !lookup.members.functions.isEmpty
        var missing = isKnownName ? call.unmatched(name) : call.result(of: missingMember(name, lookup, at: call.site))
        guard !lookup.isStatic else { return .unknown(missing) }
        // A method of an array or the like that is called for its effect can only be a mutating one.
        if lookup.type.standardName != nil { missing.wouldChangeState = true }
        return hooks.resultOfMissingMethod(try read(receiver), missing) ?? .unknown(missing)
    }

    /// The closure or the type that a name leads to, if it leads to one.
    private func callable(named name: String, in base: Place, _ lookup: MemberLookup, at site: CodeSite) throws
        -> Value?
    {
        let definition = program.definition(of: lookup.type)
        let hasMethods = !lookup.members.functions.isEmpty
        if lookup.members.properties.isEmpty {
            guard !hasMethods, lookup.unknown == nil else { return nil }
            let isDynamic = definition?.hasAttribute("dynamicMemberLookup") == true && definition?.isInLibrary == false
            let isTypeOrMethod =
                lookup.isStatic
                && (nestedType(name, in: lookup.type) != nil || program.type(lookup.type, hasMember: name))
            guard definition == nil || isDynamic || isTypeOrMethod else { return nil }
        }
        let place = try place(of: name, in: base, at: site)
        let value = try read(place)
        if case .function = value.unwrapped { return value }
        // An unknown superclass may have a method with the name of a property.
        if definition?.unknownAncestor != nil, place.type.withoutOptional.standardName != nil || value.unwrapped == nil,
            !place.type.withoutOptional.isFunction
        {
            return nil
        }
        return !hasMethods || self.value(value, hasMember: "callAsFunction") ? value : nil
    }

    private func call(_ function: FunctionValue, _ call: Call) throws -> Value {
        var call = call
        if call.expected.isInferred { call.expected = function.resultType }
        let result: Value
        switch function.kind {
        case .closure(let closure, let context, let enclosure):
            let scope = Scope(
                self, context: context, types: enclosure.types, locals: enclosure.locals, calledFrom: function.site)
            return try scope.run(closure, as: function, call)
        case .overloads(let overloads, let enclosure):
            result = try callByPosition(overloads, in: enclosure, call)
        case .operation(let name):
            let operands = try spreading(call.arguments, over: 2).enumerated().map { index, operand in
                guard case .syntax(let expression, let scope) = operand.content else { return operand }
                if case .inOut(let target) = expression.kind {
                    return CallArgument(.place(try scope.place(of: target)))
                }
                let type = function.parameterTypes?.dropFirst(index).first ?? .unspecified
                return CallArgument(.value(try operand.value(expecting: type)))
            }
            result = try operate(name, on: operands, expecting: call.expected, at: call.site)
        case .host(let body):
            result = try body(call.arguments.map { try $0.value() })
        }
        return try convert(result, to: function.resultType, at: call.site)
    }

    /// A function that has been passed as a value is called without its labels.
    private func callByPosition(_ overloads: [Overload], in enclosure: Enclosure, _ call: Call) throws -> Value {
        var call = call
        let name = overloads.first?.function.name ?? ""
        guard call.arguments.allSatisfy({ $0.label == nil }) else {
            return try call.perform(overloads, in: enclosure) ?? .unknown(call.unmatched(name))
        }
        let labelLists = overloads.map { $0.function.parameters.map(\.label) }.withoutRepeats()
        let spread = try spreading(call.arguments, over: labelLists.count == 1 ? labelLists[0].count : 1)
        // Those that need no labels come first, so that `String.init` describes a number and does not repeat it.
        let fitting = labelLists.filter { $0.count >= spread.count }.sorted { first, second in
            (first.count, first.compactMap(\.self).count) < (second.count, second.compactMap(\.self).count)
        }
        for isStrict in [true, false] {
            for labels in fitting {
                call.arguments = zip(spread, labels).map { CallArgument($0.content, label: $1) }
                call.isStrict = isStrict
                if let result = try call.perform(overloads, in: enclosure) { return result }
            }
        }
        return .unknown(call.unmatched(name))
    }

    /// Takes a lone tuple apart for a function with as many parameters.
    func spreading(_ arguments: [CallArgument], over count: Int) throws -> [CallArgument] {
        guard count > 1, arguments.count == 1 else { return arguments }
        if case .place = arguments[0].content { return arguments }
        let value = try arguments[0].value()
        if let unknown = value.unknown {
            return Array(repeating: CallArgument(.value(.unknown(unknown.derived()))), count: count)
        }
        guard case .tuple(let tuple) = value, tuple.elements.count == count else {
            return [CallArgument(.value(value))]
        }
        return tuple.elements.map { CallArgument(.value($0)) }
    }
}
