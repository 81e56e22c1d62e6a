/// What `hash(into:)` is given. It collects keys in place of mixing bits, so that nothing depends on a seed.
package struct EvaluatedHasher: NativeRepresentable {
    package static let nativeTypeName: String = "Hasher"

    package var keys: [HashKey] = []

    package init() {}
}

extension Interpreter {
    package func hashKey(of value: Value) throws -> HashKey {
        try budget.spend()
        // Keys are compared and released by recursion. What lies deeper is left for equality to tell apart.
        let deepestKey = 100
        guard hashingDepth < deepestKey else { return .custom([]) }
        hashingDepth += 1
        defer { hashingDepth -= 1 }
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
        case .keyPath(let path):
            let indices = path.components.flatMap { if case .subscripting(let list) = $0 { list } else { Arguments() } }
            return .list([.text("key path"), .text(path.name)] + (try indices.map { try hashKey(of: $0.value) }))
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
        if let site = objectiveCSite(of: value) {
            return .custom([try hashKey(of: property("hash", of: value, at: site))])
        }
        guard let type = value.ownType, let site = type.definition?.site else { return nil }
        let methods = members(named: "hash", of: type, isStatic: false).functions.filter {
            !$0.function.context.file.isLibrary
        }
        guard !methods.isEmpty else { return try ownRawValue(of: value).map { .custom([try hashKey(of: $0)]) } }
        let hasher = Variable(EvaluatedHasher().nativeValue)
        var call = Call(in: self, arguments: [CallArgument(.place(.variable(hasher)), label: "into")], at: site)
        let enclosure = Enclosure(receiver: .value(value), types: TypeBindings(selfType: type))
        guard try call.perform(methods, in: enclosure) != nil else { return nil }
        return .custom(hasher.value.payload(as: EvaluatedHasher.self)?.keys ?? [])
    }
}
