/// What a value is hashed by. Values with different keys are unequal.
package indirect enum HashKey: Hashable {
    case integer(Int)
    case number(Double)
    case text(String)
    case list([HashKey])
    case type(RuntimeType)
    case native(AnyHashable)
    /// What a type's own `hash(into:)` gave. Values with the same one may still be unequal.
    case custom([HashKey])

    var decidesEquality: Bool {
        switch self {
        case .custom: false
        case .list(let keys): keys.allSatisfy(\.decidesEquality)
        default: true
        }
    }
}

/// A dictionary, or a set, whose values are then void. It keeps the order of insertion, so that a picture never varies.
package struct HashTable {
    package struct Entry {
        package let key: Value
        package var value: Value
    }

    private final class Storage {
        var keyType: RuntimeType = .unspecified
        var valueType: RuntimeType = .unspecified
        /// A removed entry leaves nil, so that the others keep their positions.
        var slots: [Entry?] = []
        var positions: [HashKey: [Int]] = [:]
        var count = 0

        deinit { leakIfStackIsFull(slots) }
    }

    private var storage = Storage()

    package init(keyType: RuntimeType = .unspecified, valueType: RuntimeType = .unspecified) {
        storage.keyType = keyType
        storage.valueType = valueType
    }

    package var keyType: RuntimeType { storage.keyType }
    package var valueType: RuntimeType { storage.valueType }
    package var count: Int { storage.count }
    package var entries: [Entry] { storage.slots.compactMap { $0 } }
    package var first: Entry? { storage.slots.lazy.compactMap { $0 }.first }

    package func entry(for key: Value, in interpreter: Interpreter) throws -> Entry? {
        try position(of: key, hash: interpreter.hashKey(of: key), in: interpreter).flatMap { storage.slots[$0] }
    }

    /// Returns the entry that was there. Its key stays.
    @discardableResult
    package mutating func update(_ key: Value, to value: Value = .void, in interpreter: Interpreter) throws -> Entry? {
        let hash = try interpreter.hashKey(of: key)
        let position = try position(of: key, hash: hash, in: interpreter)
        let storage = ownStorage()
        if let position {
            defer { storage.slots[position]?.value = value }
            return storage.slots[position]
        }
        storage.positions[hash, default: []].append(storage.slots.count)
        storage.slots.append(Entry(key: key, value: value))
        storage.count += 1
        return nil
    }

    @discardableResult
    package mutating func remove(_ key: Value, in interpreter: Interpreter) throws -> Entry? {
        let hash = try interpreter.hashKey(of: key)
        guard let position = try position(of: key, hash: hash, in: interpreter) else { return nil }
        let storage = ownStorage()
        storage.positions[hash]?.removeAll { $0 == position }
        storage.count -= 1
        return storage.slots[position].take()
    }

    private func position(of key: Value, hash: HashKey, in interpreter: Interpreter) throws -> Int? {
        guard let positions = storage.positions[hash] else { return nil }
        if hash.decidesEquality { return positions.first }
        return try positions.first { position in
            try storage.slots[position].map { try interpreter.areEqual($0.key, key) } ?? false
        }
    }

    private mutating func ownStorage() -> Storage {
        guard !isKnownUniquelyReferenced(&storage) else { return storage }
        let copy = Storage()
        copy.keyType = storage.keyType
        copy.valueType = storage.valueType
        copy.slots = storage.slots
        copy.positions = storage.positions
        copy.count = storage.count
        storage = copy
        return copy
    }
}
