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

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                struct KeyValuePairs<Key, Value>: RandomAccessCollection, ExpressibleByDictionaryLiteral,
                    CustomStringConvertible
                {
                    typealias Element = (key: Key, value: Value)

                    let _pairs: [Element]

                    init(dictionaryLiteral pairs: (Key, Value)...) { _pairs = pairs }
                    var startIndex: Int { 0 }
                    var endIndex: Int { _pairs.count }
                    subscript(position: Int) -> Element { _pairs[position] }
                    var description: String {
                        let entries = map { String(reflecting: $0.key) + ": " + String(reflecting: $0.value) }
                        return isEmpty ? "[:]" : "[" + entries.joined(separator: ", ") + "]"
                    }
                }
                """)
        ]
    }

    private static let source = """
        typealias Element = (key: Key, value: Value)
        typealias Keys = [Key]
        typealias Values = [Value]

        struct Index: Comparable, Hashable {
            let _offset: Int

            static func < (lhs: Self, rhs: Self) -> Bool { lhs._offset < rhs._offset }
        }

        var startIndex: Index { Index(_offset: 0) }
        var endIndex: Index { Index(_offset: count) }
        subscript(position: Index) -> Element { Array(self)[position._offset] }
        func index(after index: Index) -> Index { Index(_offset: index._offset + 1) }
        func index(forKey key: Key) -> Index? { keys.firstIndex(of: key).map { Index(_offset: $0) } }
        mutating func popFirst() -> Element? { isEmpty ? nil : remove(at: startIndex) }
        mutating func remove(at index: Index) -> Element {
            let entry = self[index]
            self[entry.key] = nil
            return entry
        }

        init(dictionaryLiteral pairs: (Key, Value)...) { self.init(uniqueKeysWithValues: pairs) }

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
        var debugDescription: String { "\\(self)" }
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
