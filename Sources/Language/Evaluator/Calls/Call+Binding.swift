import StoryboxSyntax

/// A function with all that it needs to run.
struct BoundCall {
    let function: FunctionDefinition
    var enclosure: Enclosure
    /// One for each parameter.
    var parameters: [Local] = []
    var resultType: RuntimeType = .unspecified
    /// The `inout` arguments that were copied in, and must be copied out.
    var writeBacks: [(Variable, Place)] = []
}

extension Call {
    /// Evaluates the arguments with the types of their parameters, and works out the generic ones from their values.
    func bind(_ choice: Choice, in enclosure: Enclosure) throws -> BoundCall {
        try interpreter.budget.spend()
        let function = choice.function
        var bound = BoundCall(function: function, enclosure: enclosure)
        bound.enclosure.narrow(by: function.context.parent?.requirements ?? [], in: program)
        bound.parameters.reserveCapacity(function.parameters.count)
        if function.hasPlainParameters {
            try bindInOrder(choice, to: &bound)
        } else {
            try bindInferringTypes(choice, to: &bound)
        }
        bound.resultType = program.substitute(function.result, with: bound.enclosure.types)
        return bound
    }

    /// No argument has anything to learn from another, as in most calls.
    private func bindInOrder(_ choice: Choice, to bound: inout BoundCall) throws {
        let parameters = bound.function.parameters
        for (parameter, slot) in zip(parameters, choice.slots) {
            let type =
                parameter.isGeneric ? program.substitute(parameter.type, with: bound.enclosure.types) : parameter.type
            let given = try slot.first.map { try value(ofArgumentAt: $0, for: parameter, expecting: type) }
            let variable = try variable(for: parameter, holding: given ?? .unset, of: type)
            bound.parameters.append(Local(name: parameter.name, storage: .variable(variable)))
        }
        // The defaults are evaluated after all that is written.
        for index in parameters.indices where choice.slots[index].isEmpty {
            guard let variable = bound.parameters[index].variable else { continue }
            let value = try defaultValue(of: parameters[index], type: variable.type, for: bound)
            variable.value =
                parameters[index].isAutoclosure ? value : try interpreter.convert(value, to: variable.type, at: site)
        }
    }

    private func bindInferringTypes(_ choice: Choice, to bound: inout BoundCall) throws {
        let function = choice.function
        var generics = GenericInference(for: function, from: bound.enclosure.types, expecting: expected, in: program)

        // A literal or a closure goes last, since the other arguments may say what its type is.
        var values = [Value](repeating: .unset, count: arguments.count)
        var places: [Int: Place] = [:]
        let wantsEstimates = generics.isOpen && !function.context.file.draws
        for isWaitingTurn in [false, true] {
            if isWaitingTurn, wantsEstimates { try learnFromClosures(&generics, for: choice) }
            for (parameter, slot) in zip(function.parameters, choice.slots) {
                for index in slot where (arguments[index].form?.canWait == true) == isWaitingTurn {
                    let type = program.substitute(parameter.type, with: generics.types)
                    if parameter.isInOut {
                        let place = try place(ofArgumentAt: index)
                        places[index] = place
                        generics.learn(parameter.type, is: program.type(of: try interpreter.read(place)))
                    } else {
                        values[index] = try value(ofArgumentAt: index, for: parameter, expecting: type)
                        if !parameter.isAutoclosure { generics.learn(parameter.type, from: values[index]) }
                    }
                }
            }
        }
        bound.enclosure.types = generics.finished()

        for (parameter, slot) in zip(function.parameters, choice.slots) {
            let variable =
                try slot.first.flatMap { places[$0] }.map { try share($0, in: &bound) }
                ?? variable(for: parameter, given: values[slot], of: bound)
            if let builder = parameter.builder, case .function(let closure) = variable.value,
                function.context.file.isLibrary || arguments[slot].contains(where: \.isClosure)
            {
                variable.value = .function(closure.built(by: program.substitute(builder, with: bound.enclosure.types)))
            }
            bound.parameters.append(Local(name: parameter.name, storage: .variable(variable)))
        }
    }

    /// A closure's result may be all that tells a generic argument, and it may never be called.
    private func learnFromClosures(_ generics: inout GenericInference, for choice: Choice) throws {
        for (parameter, slot) in zip(choice.function.parameters, choice.slots) where parameter.builder == nil {
            guard case .function(_, let result) = parameter.type.withoutOptional,
                program.substitute(result, with: generics.types).isIncomplete,
                case .syntax(let expression, let scope) = arguments[slot].first?.content
            else { continue }
            try TypeEstimator(in: scope).learn(&generics, from: expression, for: parameter)
        }
    }

    private func place(ofArgumentAt index: Int) throws -> Place {
        switch arguments[index].content {
        case .place(let place): return place
        case .value(let value): return .value(value)
        case .syntax(let expression, let scope):
            // The left operand of an operator such as `+=` has no `&`.
            guard case .inOut(let operand) = expression.kind else { return try scope.place(of: expression) }
            return try scope.place(of: operand)
        }
    }

    private func value(ofArgumentAt index: Int, for parameter: ParameterDefinition, expecting type: RuntimeType) throws
        -> Value
    {
        guard parameter.isAutoclosure else {
            if case .place(let place) = arguments[index].content { return try interpreter.read(place) }
            let value = try arguments[index].value(expecting: type)
            guard case .pending = value else { return value }
            return try interpreter.convert(value, to: type, at: site)
        }
        let argument = arguments[index].detached
        let function = FunctionValue(at: site) { [interpreter, site] _ in
            try interpreter.convert(argument.value(expecting: type), to: type, at: site)
        }
        function.addressedName = argument.addressedName
        return .function(function)
    }

    /// A variable is passed itself. Any other place is copied in, and out again.
    private func share(_ place: Place, in bound: inout BoundCall) throws -> Variable {
        if case .variable(let variable) = place { return variable }
        let copy = Variable(try interpreter.read(place), type: place.type)
        bound.writeBacks.append((copy, place))
        return copy
    }

    private func variable(for parameter: ParameterDefinition, given: ArraySlice<Value>, of bound: BoundCall) throws
        -> Variable
    {
        let type = program.substitute(parameter.type, with: bound.enclosure.types)
        if parameter.isVariadic {
            let elements = try given.map { try interpreter.convert($0, to: type, at: site) }
            return Variable(Value(array: elements, of: type))
        }
        let value = try given.first ?? defaultValue(of: parameter, type: type, for: bound)
        return try variable(for: parameter, holding: value, of: type)
    }

    private func variable(for parameter: ParameterDefinition, holding value: Value, of type: RuntimeType) throws
        -> Variable
    {
        let variable = Variable(
            parameter.isAutoclosure ? value : try interpreter.convert(value, to: type, at: site), type: type)
        if case .parameter(_, let constraints) = parameter.type { variable.visibleTypes = constraints }
        return variable
    }

    /// Unset for a parameter of a memberwise initialiser, whose property then keeps its own initial value.
    private func defaultValue(of parameter: ParameterDefinition, type: RuntimeType, for bound: BoundCall) throws
        -> Value
    {
        guard let expression = parameter.defaultValue else { return .unset }
        // Most defaults are nil.
        if case .nilLiteral = expression.kind, case .optional(let wrapped) = type, !parameter.isAutoclosure {
            return .null(wrapped)
        }
        // `#line` as a default is that of the call.
        if case .macro(let name, _) = expression.kind, let value = Value(sourceMacro: name.text, at: site) {
            return value
        }
        var visible = bound.enclosure
        visible.receiver = visible.types.selfType.map { .value(.type($0)) }
        let scope = try interpreter.scope(bound.function.context, in: visible, calledFrom: site)
        guard parameter.isAutoclosure else { return try scope.evaluate(expression, expecting: type) }
        return .function(FunctionValue(at: site) { _ in try scope.evaluate(expression, expecting: type) })
    }
}
