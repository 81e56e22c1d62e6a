extension Interpreter {
    /// What Swift's protocols and generic operators give any type.
    func derive(_ operation: StandardOperator, _ first: Value, _ second: Value, at site: CodeSite) throws
        -> Value?
    {
        if let unknown = try unknownResult(of: operation, first, second) { return unknown }
        if let result = try ScalarOperation(operation, first, second).result(within: &budget) { return result }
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
            return try derive(operation, left, right, at: site)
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
        if operation == .add, let text = first.text, let more = second.aggregate?.elements {
            return try joinedText(of: [.string(text)] + more)
        }
        if operation == .add, first.ownType != nil, program.value(first, conformsTo: "RangeReplaceableCollection") {
            var joined = first
            try call("append", changing: &joined, [("contentsOf", second)], at: site)
            return joined
        }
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
}
