import StoryboxEvaluator

/// The encoder and its containers, as a hand-written `encode(to:)` sees them.
enum EncodingContainers: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct TreeEncoder: Encoder, SingleValueEncodingContainer", source: encoder) {
                encoding
            },
            NativeDeclaration(
                "struct KeyedEncodingContainer<K: CodingKey>: KeyedEncodingContainerProtocol", source: keyedEncoding),
            NativeDeclaration("struct ListEncodingContainer: UnkeyedEncodingContainer", source: listEncoding),
        ]
    }

    private static var encoding: [NativeMember] {
        [
            .member("var codingPath: [any CodingKey]") { (encoder: TreeEncoder, call) in
                try encoder.position.codingPath(for: call)
            },
            .property("private var coder: Any", \TreeEncoder.position.coder),
            .property("private var itemCount: Int") { (encoder: TreeEncoder) in encoder.items?.count ?? 0 },
            .property("private func nextItem() -> TreeEncoder") { (encoder: TreeEncoder) in try encoder.nextItem() },
            .member("private func member(_ key: String) -> TreeEncoder") { (encoder: TreeEncoder, call) in
                try encoder.member(call.argument(0), for: call)
            },
            NativeMember("private func startList()") { call in
                try call.receiver(as: TreeEncoder.self).startList()
                return .void
            },
            NativeMember("func encode(_ value: Any) throws") { call in
                try call.receiver(as: TreeEncoder.self).encode(call.arguments[0], for: call)
                return .void
            },
        ]
    }

    private static let encoder = """
        var userInfo: [CodingUserInfoKey: Any] { coder.userInfo }
        func encodeNil() throws { try encode(Int?.none) }
        func singleValueContainer() -> TreeEncoder { self }
        func container<Key>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
            KeyedEncodingContainer<Key>(encoder: self)
        }
        func unkeyedContainer() -> ListEncodingContainer {
            startList()
            return ListEncodingContainer(encoder: self)
        }
        """

    private static let keyedEncoding = """
        typealias Key = K

        private let encoder: TreeEncoder

        var codingPath: [any CodingKey] { encoder.codingPath }

        func encodeNil(forKey key: K) throws { try superEncoder(forKey: key).encodeNil() }
        func encode<T>(_ value: T, forKey key: K) throws { try superEncoder(forKey: key).encode(value) }
        func encodeIfPresent<T>(_ value: T?, forKey key: K) throws {
            if let value { try superEncoder(forKey: key).encode(value) }
        }
        func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: K) -> KeyedEncodingContainer<Nested> {
            superEncoder(forKey: key).container(keyedBy: type)
        }
        func nestedUnkeyedContainer(forKey key: K) -> ListEncodingContainer {
            superEncoder(forKey: key).unkeyedContainer()
        }
        func superEncoder() -> TreeEncoder { encoder.member("super") }
        func superEncoder(forKey key: K) -> TreeEncoder { encoder.member(key.stringValue) }
        """

    private static let listEncoding = """
        private let encoder: TreeEncoder

        var codingPath: [any CodingKey] { encoder.codingPath }
        var count: Int { encoder.itemCount }

        func encodeNil() throws { try superEncoder().encodeNil() }
        func encode<T>(_ value: T) throws { try superEncoder().encode(value) }
        func encode(contentsOf values: some Sequence) throws {
            for value in values { try encode(value) }
        }
        func nestedContainer<Key>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
            superEncoder().container(keyedBy: type)
        }
        func nestedUnkeyedContainer() -> ListEncodingContainer { superEncoder().unkeyedContainer() }
        func superEncoder() -> TreeEncoder { encoder.nextItem() }
        """
}
