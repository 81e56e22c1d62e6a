extension Interpreter {
    /// `==`, by a type's own operator if it has one, and otherwise as Swift would synthesise it.
    package func areEqual(_ first: Value, _ second: Value) throws -> Bool {
        try budget.spend()
        if let result = try ScalarOperation(.equal, first, second).result(within: &budget) { return try isTrue(result) }
        if let result = try ownEquality(first, second) { return result }
        switch (first, second) {
        case (.null, .null), (.void, .void):
            return true
        case (.wrapped(let left), .wrapped(let right)):
            return try areEqual(left, right)
        case (.null, _), (_, .null):
            return false
        case (.wrapped(let left), let right), (let left, .wrapped(let right)):
            return try areEqual(left, right)
        case (.array(let left), .array(let right)), (.tuple(let left), .tuple(let right)):
            return try left.elements.elementsEqual(right.elements, by: areEqual)
        case (.structure(let left), .structure(let right)), (.enumCase(let left), .enumCase(let right)):
            guard left.type.definition === right.type.definition, left.caseIndex == right.caseIndex else {
                return false
            }
            return try left.elements.elementsEqual(right.elements, by: areEqual)
        case (.dictionary(let left), .dictionary(let right)), (.set(let left), .set(let right)):
            return try left.count == right.count
                && left.entries.allSatisfy { entry in
                    try right.entry(for: entry.key, in: self).map { try areEqual($0.value, entry.value) } ?? false
                }
        case (.native(let left), .native(let right)):
            guard let payload = left.payload as? any Equatable else {
                return try hashKey(of: first) == hashKey(of: second)
            }
            return payload.isEqual(to: right.payload)
        case (.pending, .pending), (.unknown, .unknown), (.object, .object), (.type, .type), (.keyPath, .keyPath):
            return try hashKey(of: first) == hashKey(of: second)
        case (.pending(let pending), let other), (let other, .pending(let pending)):
            return try areEqual(pending.resolved(as: program.type(of: other)), other)
        default:
            return false
        }
    }

    private func ownEquality(_ first: Value, _ second: Value) throws -> Bool? {
        if let site = objectiveCSite(of: first), objectiveCSite(of: second) != nil {
            return try isTrue(call("isEqual", on: first, [(nil, second)], at: site))
        }
        guard let type = first.ownType, let site = type.definition?.site, second.ownType != nil else { return nil }
        let globals = program.entries["==", default: []].flatMap { $0.table.functions["==", default: []] }
        let overloads =
            members(named: "==", of: type, isStatic: true).functions + globals.map { Overload(function: $0) }
        var call = Call(in: self, arguments: [CallArgument(.value(first)), CallArgument(.value(second))], at: site)
        call.isStrict = true
        let own = overloads.filter { !$0.function.context.file.isLibrary }
        let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
        if let result = try call.perform(own, in: enclosure) { return try isTrue(result) }
        guard type == second.ownType, let left = try ownRawValue(of: first), let right = try ownRawValue(of: second)
        else { return nil }
        return try areEqual(left, right)
    }

    /// A type that spells out its `RawRepresentable` conformance is compared and hashed by its raw value.
    func ownRawValue(of value: Value) throws -> Value? {
        guard let type = value.ownType, let site = type.definition?.site,
            program.type(type, hasMember: "rawValue", inProgram: true),
            program.type(type, conformsTo: "RawRepresentable")
        else { return nil }
        let rawValue = try property("rawValue", of: value, at: site)
        return rawValue.unknown == nil ? rawValue : nil
    }

    /// `<`, for any values that can be compared.
    package func isLess(_ first: Value, than second: Value, at site: CodeSite) throws -> Bool {
        try budget.spend()
        return try isTrue(
            ScalarOperation(.less, first, second).result(within: &budget) ?? apply("<", first, second, at: site))
    }

    /// The order that Swift synthesises for enums and tuples, or that of compiled values. Nil for any others.
    func isOrdered(_ first: Value, before second: Value, at site: CodeSite) throws -> Bool? {
        switch (first, second) {
        case (.enumCase(let left), .enumCase(let right)), (.tuple(let left), .tuple(let right)):
            guard left.caseIndex == right.caseIndex else { return left.caseIndex < right.caseIndex }
            let difference = try zip(left.elements, right.elements).first { try !areEqual($0, $1) }
            return try difference.map { try isLess($0, than: $1, at: site) } ?? false
        case (.native(let left), .native(let right)):
            return (left.payload as? any Comparable)?.isLess(than: right.payload)
        case (.wrapped(let left), let right), (let left, .wrapped(let right)):
            return try isLess(left, than: right, at: site)
        default:
            guard program.value(first, conformsTo: "Strideable") else { return nil }
            return try call("distance", on: first, [("to", second)], at: site).number.map { $0 > 0 }
        }
    }
}

extension Value {
    /// Its type, if that is a struct, an enum or a class that the program declares.
    var ownType: RuntimeType? {
        let type: RuntimeType? =
            switch self {
            case .structure(let aggregate), .enumCase(let aggregate): aggregate.type
            case .object(let object): object.type
            default: nil
            }
        return type?.definition?.isInLibrary == false ? type : nil
    }
}

extension Equatable {
    fileprivate func isEqual(to other: Any) -> Bool { self == other as? Self }
}

extension Comparable {
    fileprivate func isLess(than other: Any) -> Bool? { (other as? Self).map { self < $0 } }
}
