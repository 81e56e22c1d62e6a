import StoryboxSupport

/// What `hash(into:)` is given. It collects keys in place of mixing bits, so that nothing depends on a seed.
package struct EvaluatedHasher: NativeRepresentable {
    package static let nativeTypeName: String = "Hasher"

    package var keys: [HashKey] = []

    package init() {}
}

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
        let type = program.type(of: first)
        guard let definition = type.definition, !definition.isInLibrary, let file = definition.file,
            first.unknown == nil,
            second.unknown == nil
        else { return nil }
        let globals = program.entries["==", default: []].flatMap { $0.table.functions["==", default: []] }
        let overloads = definition.members(named: "==").functions + globals.map { Overload(function: $0) }
        var call = Call(
            in: self, arguments: [CallArgument(.value(first)), CallArgument(.value(second))],
            at: CodeSite(file, offset: 0))
        call.isStrict = true
        let own = overloads.filter { !$0.function.context.file.isLibrary }
        let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
        return try call.perform(own, in: enclosure).map { try isTrue($0) }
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
            return nil
        }
    }

    package func hashKey(of value: Value) throws -> HashKey {
        try budget.spend()
        switch value {
        case .int(let number): return .integer(number)
        case .string(let text): return .text(text)
        case .character(let character): return .text(String(character))
        case .bool(let truth): return .native(truth)
        case .sizedInteger(let integer): return .integer(Int(truncatingIfNeeded: integer.number))
        case .double, .float: return .number(value.number ?? 0)
        case .void, .null, .unset: return .list([])
        case .wrapped(let inner): return try hashKey(of: inner)
        case .array(let aggregate), .tuple(let aggregate): return .list(try aggregate.elements.map(hashKey))
        case .structure(let aggregate), .enumCase(let aggregate):
            let head: [HashKey] = [.native(aggregate.type.definition), .integer(aggregate.caseIndex)]
            return try ownHashKey(of: value) ?? .list(head + aggregate.elements.map(hashKey))
        // The order of their entries must not matter, so equality decides.
        case .dictionary(let table), .set(let table): return .custom([.integer(table.count)])
        case .object(let object): return try ownHashKey(of: value) ?? .list([.text("object"), .integer(object.serial)])
        case .type(let type): return .type(type)
        case .keyPath(let path): return .list([.text("key path"), .text(path.name)])
        case .function(let function): return .native(ObjectIdentifier(function))
        case .pending(let pending): return .text(pending.name)
        case .unknown(let unknown): return .list([.text(unknown.text), .integer(unknown.position)])
        case .native(let native):
            if let text = value.text { return .text(text) }
            if let hashable = native.payload as? AnyHashable { return .native(hashable) }
            let isObject = Swift.type(of: native.payload) is AnyClass
            return .native(isObject ? ObjectIdentifier(native.payload as AnyObject) : ObjectIdentifier(native))
        }
    }

    private func ownHashKey(of value: Value) throws -> HashKey? {
        let type = program.type(of: value)
        guard let definition = type.definition, let file = definition.file, !definition.isInLibrary else { return nil }
        let methods = definition.members(named: "hash").functions.filter { !$0.function.context.file.isLibrary }
        let hasher = Variable(EvaluatedHasher().nativeValue)
        var call = Call(
            in: self, arguments: [CallArgument(.place(.variable(hasher)), label: "into")], at: CodeSite(file, offset: 0)
        )
        let enclosure = Enclosure(receiver: .value(value), types: TypeBindings(selfType: type))
        guard try call.perform(methods, in: enclosure) != nil else { return nil }
        return .custom(hasher.value.payload(as: EvaluatedHasher.self)?.keys ?? [])
    }
}

extension Equatable {
    fileprivate func isEqual(to other: Any) -> Bool { self == other as? Self }
}

extension Comparable {
    fileprivate func isLess(than other: Any) -> Bool? { (other as? Self).map { self < $0 } }
}
