import StoryboxSupport

extension Interpreter {
    /// Applies an infix operator to two values.
    package func apply(_ name: String, _ first: Value, _ second: Value, at site: CodeSite) throws -> Value {
        try operate(name, on: [CallArgument(.value(first)), CallArgument(.value(second))], at: site)
    }

    /// Applies any operator: one that is built in, then one that is declared, then one that Swift derives from those.
    func operate(
        _ name: String, on operands: [CallArgument], fixity: String? = nil,
        expecting expected: RuntimeType = .unspecified,
        at site: CodeSite
    ) throws -> Value {
        var operands = operands
        let standard = operands.count == 2 ? StandardOperator(name) : nil
        if operands.count == 1, case .value(let operand) = operands[0].content,
            let result = try ScalarOperation.result(ofPrefix: name, on: operand)
        {
            return result
        }
        if let standard, case .value(let first) = operands[0].content, case .value(let second) = operands[1].content {
            let pair = try (meeting(first, second, at: site), meeting(second, first, at: site))
            if let result = try ScalarOperation(standard, pair.0, pair.1).result(within: &budget) { return result }
            if standard == .equal || standard == .notEqual, hasOnlyDerivedEquality(pair.0, pair.1) {
                return .bool(try areEqual(pair.0, pair.1) == (standard == .equal))
            }
            operands = [CallArgument(.value(pair.0)), CallArgument(.value(pair.1))]
        }
        if let result = try applyDeclared(name, to: &operands, fixity: fixity, expecting: expected, at: site) {
            return result
        }
        if case .compound = standard, case .place(let target) = operands[0].content {
            let plainOperands = [CallArgument(.value(try read(target))), operands[1]]
            try assign(operate(String(name.dropLast()), on: plainOperands, at: site), to: target, at: site)
            return .void
        }
        let values = try values(of: operands)
        if let standard, let result = try derive(standard, values[0], values[1], at: site) { return result }
        if let unknown = values.firstResult(of: \.unknown) { return .unknown(unknown.derived()) }
        let types = values.map { program.type(of: $0).description }.joined(separator: " and ")
        return .unknown(UnknownValue(.other(name, reason: "no operator that Storybox knows takes \(types)"), at: site))
    }

    /// A member that has been waiting takes the type of the other operand.
    private func meeting(_ value: Value, _ other: Value, at site: CodeSite) throws -> Value {
        guard case .pending(let pending) = value else { return value }
        let type = program.type(of: other)
        // Beside a number it may be of any type that the program's own operator takes.
        guard !type.isNumber || hasImplicitMember(pending.name, in: type) else { return value }
        return try convert(value, to: type, at: site)
    }

    /// Most comparisons are with nil or of plain enums, and need no search among the operators.
    private func hasOnlyDerivedEquality(_ first: Value, _ second: Value) -> Bool {
        func isPlain(_ value: Value) -> Bool {
            switch value.unwrapped {
            case nil, .int, .string, .bool, .double: true
            case .enumCase(let payload):
                payload.elements.isEmpty && payload.type.definition?.members(named: "==").isEmpty == true
            default: false
            }
        }

        return isPlain(first) && isPlain(second)
    }

    private func values(of operands: [CallArgument]) throws -> [Value] {
        var type = RuntimeType.unspecified
        for case .value(let value) in operands.map(\.content) { type = program.type(of: value) }
        return try operands.map { operand in
            if case .place(let place) = operand.content { return try read(place) }
            return try operand.value(expecting: type)
        }
    }

    /// Looks among the static members of the operands' types and of the result's, and then at the tops of files.
    func applyDeclared(
        _ name: String, to operands: inout [CallArgument], fixity: String?, expecting expected: RuntimeType,
        at site: CodeSite
    ) throws -> Value? {
        var types: [RuntimeType] = []
        for index in operands.indices {
            if case .syntax(let expression, let scope) = operands[index].content, expression.contextualForm == nil,
                !takesAutoclosure(name, at: index, from: site)
            {
                operands[index].content = .place(try scope.place(of: expression))
            }
            switch operands[index].content {
            case .value(let value): types.append(program.type(of: value))
            case .place(let place): types.append(program.type(of: try read(place)))
            case .syntax: continue
            }
        }
        // If there are only literals, the operator may be a member of their default types.
        if types.isEmpty { types = operands.compactMap(\.form?.defaultType) }
        var call = Call(in: self, arguments: operands, expected: expected, at: site)
        call.isStrict = true
        call.passesPlacesImplicitly = true
        func fitting(_ overloads: [Overload]) -> [Overload] {
            overloads.filter { fixity.map($0.function.declaration.modifiers.contains) ?? true }
        }

        types.append(expected.withoutOptional)
        for (index, type) in types.enumerated() where !type.isAbstract && !types[..<index].contains(type) {
            let overloads = fitting(members(named: name, of: type, isStatic: true).functions)
            let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
            if let result = try call.perform(overloads, in: enclosure) { return result }
        }
        return try call.perform(fitting(globalFunctions(named: name, from: site)), in: Enclosure())
    }

    private func globalFunctions(named name: String, from site: CodeSite) -> [Overload] {
        // A library's generic code reaches the operators that the program declares for its own types.
        guard site.file.isLibrary else { return program.functions(named: name, from: site.file) }
        return program.entries[name, default: []].flatMap { $0.table.functions[name, default: []] }.map {
            Overload(function: $0)
        }
    }

    private func takesAutoclosure(_ name: String, at index: Int, from site: CodeSite) -> Bool {
        globalFunctions(named: name, from: site).contains {
            $0.function.parameters.dropFirst(index).first?.isAutoclosure == true
        }
    }

    /// `+=` for a string or an array, which grows where it is. False for any other operands.
    func append(_ operand: Value, to target: Place, of type: RuntimeType, at site: CodeSite) throws -> Bool {
        if type == .string, let text = operand.text {
            let size = try modify(target) { value in
                guard var string = value.take().text else { return 0 }
                string += text
                value = .string(string)
                return string.utf8.count
            }
            try Budget.check(size: size * Value.textWeight)
            return true
        }
        guard case .array(let elementType) = type, operand.unknown == nil else { return false }
        let more = try elements(of: operand, at: site).map { try convert($0, to: elementType, at: site) }
        try modify(target) { value in
            try Budget.check(size: value.size + operand.size)
            try value.withAggregate { $0.elements += more }
        }
        return true
    }

    /// One of the library's ranges, which are structs of their bounds.
    package func range(_ typeName: String, _ bounds: [Value]) -> Value {
        let boundType = program.commonType(of: bounds.map(program.type))
        let uniform = bounds.map { bound in boundType == .double ? bound.number.map(Value.double) ?? bound : bound }
        return .structure(Aggregate(program.libraryType(typeName, arguments: [boundType]), uniform))
    }
}

extension UnknownValue {
    func joined(with other: UnknownValue) -> UnknownValue {
        var joined = self
        joined.uses = (uses + other.uses).withoutRepeats()
        return joined
    }
}
