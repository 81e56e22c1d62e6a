import StoryboxEvaluator

/// `Dictionary`. The evaluator itself reads and writes its entries by key.
enum Dictionaries: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration(
                "struct Dictionary<Key: Hashable, Value>: Collection, ExpressibleByDictionaryLiteral, Hashable"
            ) {
                [
                    NativeMember(source),
                    NativeMember("init(minimumCapacity: Int = 0)") { _ in .dictionary(HashTable()) },
                    NativeMember("var keys: [Key]") { Value(array: $0.receiver.table?.entries.map(\.key) ?? []) },
                    NativeMember("var values: [Value]") { Value(array: $0.receiver.table?.entries.map(\.value) ?? []) },
                ]
            }
        ]
    }

    private static let source = """
        typealias Element = (key: Key, value: Value)

        init(uniqueKeysWithValues pairs: some Sequence<(Key, Value)>) {
            self.init(pairs) { _, _ in fatalError("Duplicate values for a key") }
        }

        init(_ pairs: some Sequence<(Key, Value)>, uniquingKeysWith combine: (Value, Value) throws -> Value) {
            self.init()
            try merge(pairs, uniquingKeysWith: combine)
        }

        init<S: Sequence>(grouping values: S, by key: (S.Element) throws -> Key) where Value == [S.Element] {
            self.init()
            for value in values { self[try key(value), default: []].append(value) }
        }

        var description: String { "\\(self)" }
        func makeIterator() -> some IteratorProtocol<Element> { Array(self).makeIterator() }
        mutating func reserveCapacity(_ capacity: Int) {}
        mutating func removeAll(keepingCapacity: Bool = false) { self = [:] }

        mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
            defer { self[key] = .some(value) }
            return self[key]
        }

        mutating func removeValue(forKey key: Key) -> Value? {
            defer { self[key] = nil }
            return self[key]
        }

        mutating func merge(_ pairs: some Sequence<(Key, Value)>, uniquingKeysWith combine: (Value, Value) throws -> Value) {
            for (key, value) in pairs { self[key] = .some(try self[key].map { try combine($0, value) } ?? value) }
        }

        func merging(_ pairs: some Sequence<(Key, Value)>, uniquingKeysWith combine: (Value, Value) throws -> Value) -> Self {
            var merged = self
            try merged.merge(pairs, uniquingKeysWith: combine)
            return merged
        }

        func compactMapValues<T>(_ transform: (Value) throws -> T?) -> [Key: T] {
            var result: [Key: T] = [:]
            for (key, value) in self { result[key] = try transform(value) }
            return result
        }

        func mapValues<T>(_ transform: (Value) throws -> T) -> [Key: T] {
            try compactMapValues { Optional.some(try transform($0)) }
        }

        func filter(_ isIncluded: (Element) throws -> Bool) -> Self {
            Self(uniqueKeysWithValues: try Array(self).filter(isIncluded))
        }
        """
}
