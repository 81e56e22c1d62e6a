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
        guard case .pending = value else { return value }
        return try convert(value, to: program.type(of: other), at: site)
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
    private func applyDeclared(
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
        var call = Call(in: self, arguments: operands, expected: expected, at: site)
        call.isStrict = true
        call.passesPlacesImplicitly = true
        func fitting(_ overloads: [Overload]) -> [Overload] {
            overloads.filter { fixity.map($0.function.declaration.modifiers.contains) ?? true }
        }

        for type in (types + [expected.withoutOptional]).withoutRepeats() where !type.isAbstract {
            let overloads = fitting(members(named: name, of: type, isStatic: true).functions)
            let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
            if let result = try call.perform(overloads, in: enclosure) { return result }
        }
        return try call.perform(fitting(globalFunctions(named: name, from: site)), in: Enclosure())
    }

    private func globalFunctions(named name: String, from site: CodeSite) -> [Overload] {
        // A library's generic code reaches the operators that the program declares for its own types.
        let entries =
            site.file.isLibrary ? program.entries[name, default: []] : program.topLevel(named: name, from: site.file)
        return entries.flatMap { $0.table.functions[name, default: []] }.map { Overload(function: $0) }
    }

    private func takesAutoclosure(_ name: String, at index: Int, from site: CodeSite) -> Bool {
        globalFunctions(named: name, from: site).contains {
            $0.function.parameters.dropFirst(index).first?.isAutoclosure == true
        }
    }

    /// What Swift's protocols and generic operators give any type.
    private func derive(_ operation: StandardOperator, _ first: Value, _ second: Value, at site: CodeSite) throws
        -> Value?
    {
        if let unknown = try unknownResult(of: operation, first, second) { return unknown }
        switch operation {
        case .equal: return .bool(try areEqual(first, second))
        case .notEqual: return .bool(try !isTrue(apply("==", first, second, at: site)))
        case .identical, .notIdentical:
            return .bool(try (identity(of: first) == identity(of: second)) == (operation == .identical))
        case .match:
            guard program.value(first, conformsTo: "RangeExpression") else {
                return try apply("==", first, second, at: site)
            }
            return try second.unwrapped.map { try call("contains", on: first, [(nil, $0)], at: site) } ?? .bool(false)
        case .less: return try isOrdered(first, before: second, at: site).map(Value.bool)
        case .greater: return try apply("<", second, first, at: site)
        case .lessOrEqual: return .bool(try !isLess(second, than: first, at: site))
        case .greaterOrEqual: return .bool(try !isLess(first, than: second, at: site))
        case .range, .closedRange:
            guard try !isLess(second, than: first, at: site) else {
                throw Interruption.fatal("Range requires lowerBound <= upperBound")
            }
            return range(operation == .range ? "Range" : "ClosedRange", [first, second])
        default:
            // An operand may be implicitly unwrapped.
            guard first.isOptional || second.isOptional else {
                return try concatenation(operation, first, second, at: site)
            }
            guard let left = first.unwrapped, let right = second.unwrapped else {
                throw Interruption.trap(.unwrappedNil)
            }
            return try ScalarOperation(operation, left, right).result(within: &budget)
                ?? derive(operation, left, right, at: site)
        }
    }

    private func unknownResult(of operation: StandardOperator, _ first: Value, _ second: Value) throws -> Value? {
        let unknowns = [first, second].compactMap { value in
            if case .pending(let pending) = value { pending.unknown } else { value.unwrapped?.unknown }
        }
        guard let one = first.unwrapped?.unknown ?? unknowns.last else { return nil }
        let unknown = first.unknown != nil && second.unknown != nil ? one.joined(with: unknowns[1]) : one
        let other = first.unknown == nil ? first : second
        guard operation.isComparison else {
            if operation == .add, other.text != nil || unknown.type == .string {
                return try joinedText(of: [first, second])
            }
            let isRange = operation == .range || operation == .closedRange
            return .unknown(
                unknown.derived(
                    type: isRange ? .array(.int) : other.unknown == nil ? program.type(of: other) : unknown.type))
        }
        var isEqual = false
        if case .null = other { isEqual = !unknown.isPresumedPresent }
        if case .bool(let truth) = other { isEqual = unknown.presumedTruth == truth }
        if case .pending(let pending) = other { isEqual = Presumption.ordinariness(of: pending.name) > 0 }
        if let name = other.caseName { isEqual = Presumption.ordinariness(of: name) > 0 }
        let presumed = Double(Presumption.count)
        let ordered = other.number.flatMap {
            first.unknown == nil ? operation.compare($0, presumed) : operation.compare(presumed, $0)
        }
        let truth = operation == .equal ? isEqual : operation == .notEqual ? !isEqual : ordered ?? false
        return .unknown(unknown.presuming(truth))
    }

    private func identity(of value: Value) throws -> HashKey? {
        guard let present = value.unwrapped else { return nil }
        switch present {
        case .object(let object): return .integer(object.serial)
        case .native(let native) where Swift.type(of: native.payload) is AnyClass:
            return .native(ObjectIdentifier(native.payload as AnyObject))
        default: return try hashKey(of: present)
        }
    }

    private func concatenation(_ operation: StandardOperator, _ first: Value, _ second: Value, at site: CodeSite) throws
        -> Value?
    {
        guard operation == .add,
            let array = [first, second].first(where: { if case .array = $0 { true } else { false } })
        else {
            return nil
        }
        let elements = try elements(of: first, at: site) + elements(of: second, at: site)
        try budget.reserve(elements.count)
        let types = [first, second].map { program.associatedType("Element", of: program.type(of: $0)) ?? .unspecified }
        let joined = Value(array: elements, of: array.aggregate?.type.isInferred == true ? .unspecified : .any)
        return try convert(joined, to: .array(program.commonType(of: types)), at: site)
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
            try budget.reserve(size, bytesEach: 1)
            return true
        }
        guard case .array(let elementType) = type, operand.unknown == nil else { return false }
        let more = try elements(of: operand, at: site).map { try convert($0, to: elementType, at: site) }
        try modify(target) { value in
            try budget.reserve(value.size + operand.size, bytesEach: 1)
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
