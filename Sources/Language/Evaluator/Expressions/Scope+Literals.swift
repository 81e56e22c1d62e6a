import StoryboxSyntax

extension Scope {
    func literal(_ expression: ExpressionSyntax, expecting expected: RuntimeType) throws -> Value {
        let type = expected.withoutOptional
        let site = site(of: expression)
        switch expression.kind {
        case .integer(let number):
            if case .integer(let kind) = type, let value = kind.value(exactly: number) { return value }
            if case .inferred(let constraints) = type, !constraints.isEmpty, !program.isSubtype(.int, of: type),
                program.isSubtype(.double, of: type)
            {
                return .double(Double(number))
            }
            return try interpreter.convert(
                IntegerType.int.value(exactly: number) ?? .double(Double(number)), to: type, at: site)
        case .float(let number):
            return try interpreter.convert(.double(number), to: type, at: site)
        case .bool(let truth):
            return try interpreter.convert(.bool(truth), to: type, at: site)
        case .nilLiteral:
            if case .optional(let wrapped) = expected { return .null(wrapped) }
            return try interpreter.convert(.null(.unspecified), to: type, at: site)
        case .string(let segments):
            return try string(segments, type: type, at: site)
        case .regex(let pattern):
            return try interpreter.make(program.libraryType("Regex"), [("literal", .string(pattern))], at: site)
        case .array(let elements):
            return try array(elements, type: type, at: site)
        case .dictionary(let pairs):
            return try dictionary(pairs, type: type, at: site)
        case .tuple(let elements):
            let types = if case .tuple = type { type.parts } else { [RuntimeType]() }
            let values = try elements.enumerated().map { index, element in
                try evaluate(element.value, expecting: types.dropFirst(index).first ?? .unspecified)
            }
            return Value(tuple: values, labels: elements.map(\.label))
        default:
            return .void
        }
    }

    private func string(_ segments: [StringSegment], type: RuntimeType, at site: CodeSite) throws -> Value {
        if segments.count == 1, case .text(let text) = segments[0] {
            return try interpreter.convert(.string(text), to: type, at: site)
        }
        if !segments.isEmpty, let storage = interpolationStorage(for: type, segments) {
            let built = try interpolate(segments, into: storage, at: site)
            let made = type.definition == nil || type.isAbstract ? RuntimeType.string : type
            return try interpreter.make(made, [("stringInterpolation", built)], at: site)
        }
        var pieces: [Value] = []
        for segment in segments {
            switch segment {
            case .text(let text):
                pieces.append(.string(text))
            case .interpolation(let arguments):
                guard let first = arguments.first else { continue }
                pieces.append(try evaluate(first.value))
            }
        }
        return try interpreter.convert(interpreter.joinedText(of: pieces), to: type, at: site)
    }

    /// The type that collects the pieces of a literal. Nil where joining their descriptions does the same.
    private func interpolationStorage(for type: RuntimeType, _ segments: [StringSegment]) -> RuntimeType? {
        let standard = program.libraryType("DefaultStringInterpolation")
        if let own = literalParameter("stringInterpolation", of: type), own != standard { return own }
        let isExtended = program.type(standard, hasMember: "appendInterpolation", inProgram: true)
        let hasOptions = segments.contains { if case .interpolation(let list) = $0 { list.count > 1 } else { false } }
        return isExtended || hasOptions ? standard : nil
    }

    private func interpolate(_ segments: [StringSegment], into type: RuntimeType, at site: CodeSite) throws -> Value {
        let hints: Interpreter.Arguments = [("literalCapacity", .int(0)), ("interpolationCount", .int(segments.count))]
        let storage = Variable(try interpreter.make(type, hints, at: site))
        for segment in segments {
            var method = "appendLiteral"
            var call = Call(in: interpreter, arguments: [], at: site)
            switch segment {
            case .text(let text):
                call.arguments = [CallArgument(.value(.string(text)))]
            case .interpolation(let arguments):
                method = "appendInterpolation"
                call.arguments = arguments.map { CallArgument($0, in: self) }
            }
            guard let unknown = try interpreter.call(method: method, on: .variable(storage), call).unknown else {
                continue
            }
            // No overload takes it, so the name of its type stands in the text.
            let value = try call.arguments.first?.value() ?? .void
            let text = value.unknown?.text ?? "[\(program.type(of: value))]"
            let name = Call(in: interpreter, arguments: [CallArgument(.value(.string(text)))], at: site)
            _ = try interpreter.call(method: "appendLiteral", on: .variable(storage), name)
            interpreter.guess(about: unknown.uses)
        }
        return storage.value
    }

    private func array(_ elements: [ExpressionSyntax], type: RuntimeType, at site: CodeSite) throws -> Value {
        var elementType = type.elementType ?? literalParameter("arrayLiteral", of: type) ?? .unspecified
        if case .inferred(let constraints) = type, let argument = constraints.first?.arguments.first {
            elementType = argument
        }
        let values = try evaluate(elements, type: &elementType, at: site)
        return try interpreter.convert(Value(array: values, of: elementType), to: type, at: site)
    }

    private func dictionary(
        _ pairs: [(key: ExpressionSyntax, value: ExpressionSyntax)], type: RuntimeType, at site: CodeSite
    )
        throws -> Value
    {
        let pairType = literalParameter("dictionaryLiteral", of: type)
        let types = pairType?.parts ?? type.arguments
        var keyType = types.count == 2 ? types[0] : .unspecified
        var valueType = types.count == 2 ? types[1] : .unspecified
        let keys = try evaluate(pairs.map(\.key), type: &keyType, at: site)
        let values = try evaluate(pairs.map(\.value), type: &valueType, at: site)
        let made = pairType == nil ? .dictionary(keyType, valueType) : type
        return try interpreter.dictionaryLiteral(keys: keys, values: values, as: made, at: site)
    }

    /// The type of what a type's `init(arrayLiteral:)` or the like takes.
    private func literalParameter(_ label: String, of type: RuntimeType) -> RuntimeType? {
        guard !type.isAbstract, let initializers = type.definition?.members(named: "init").functions else { return nil }
        let parameter = initializers.lazy.compactMap(\.function.parameters.first).first { $0.label == label }
        return parameter.map { program.substitute($0.type, with: TypeBindings(selfType: type)) }
    }

    /// The elements of a literal. Where their type is not given, it is worked out from them.
    private func evaluate(_ elements: [ExpressionSyntax], type: inout RuntimeType, at site: CodeSite) throws -> [Value]
    {
        guard type.isIncomplete else {
            return try elements.map { try interpreter.convert(evaluate($0, expecting: type), to: type, at: site) }
        }
        // The elements that have types of their own go first, and the literals of numbers take those.
        let isNumber = elements.map { $0.contextualForm?.isNumber == true }
        var values = try zip(elements, isNumber).map { $1 ? Value.unset : try evaluate($0, expecting: type) }
        let typed = zip(elements, values).filter { $0.0.contextualForm == nil }.map { program.type(of: $1) }
        var own = program.commonType(of: typed)
        if own.isInferred, elements.contains(where: { if case .float = $0.contextualForm { true } else { false } }) {
            own = .double
        }
        for index in values.indices where !own.withoutOptional.isAbstract || isNumber[index] {
            let wanted = own.withoutOptional.isAbstract ? type : own.withoutOptional
            if isNumber[index] {
                values[index] = try evaluate(elements[index], expecting: wanted)
            } else if case .string = elements[index].kind {
                values[index] = try interpreter.convert(values[index], to: wanted, at: site)
            }
        }
        type = type.completed(by: program.commonType(of: values.map(program.type)))
        for index in values.indices { values[index] = try interpreter.convert(values[index], to: type, at: site) }
        return values
    }
}

extension Interpreter {
    /// A dictionary, or some other type that can be written as one.
    func dictionaryLiteral(keys: [Value], values: [Value], as type: RuntimeType, at site: CodeSite) throws -> Value {
        guard case .dictionary(let keyType, let valueType) = type else {
            let pairs = zip(keys, values).map { Value(tuple: [$0, $1]) }
            return try make(type, listing: pairs, as: "dictionaryLiteral", at: site)
        }
        var table = HashTable(keyType: keyType, valueType: valueType)
        for (key, value) in zip(keys, values) { try table.update(key, to: value, in: self) }
        return .dictionary(table)
    }
}
