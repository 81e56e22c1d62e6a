import StoryboxEvaluator

/// The decoder and its containers, as a hand-written `init(from:)` sees them.
enum DecodingContainers: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct TreeDecoder: Decoder, SingleValueDecodingContainer", source: decoder) {
                decoding
            },
            NativeDeclaration(
                "struct KeyedDecodingContainer<K: CodingKey>: KeyedDecodingContainerProtocol", source: keyedDecoding),
            NativeDeclaration("struct ListDecodingContainer: UnkeyedDecodingContainer", source: listDecoding),
        ]
    }

    private static var decoding: [NativeMember] {
        [
            .member("var codingPath: [any CodingKey]") { (decoder: TreeDecoder, call) in
                try decoder.position.codingPath(for: call)
            },
            .property("private var coder: Any", \TreeDecoder.position.coder),
            .member("private var keys: [String]") { (decoder: TreeDecoder, call) in
                try decoder.members(for: call).map(\.key)
            },
            .member("private func keyed() throws -> TreeDecoder") { (decoder: TreeDecoder, call) in
                try decoder.keyed(for: call)
            },
            .member("private func items() throws -> [TreeDecoder]") { (decoder: TreeDecoder, call) in
                try decoder.items(for: call)
            },
            .method("private func member(_ key: String) -> TreeDecoder?") { (decoder: TreeDecoder, key: String) in
                try decoder.member(key)
            },
            .member("private func requiredMember(_ key: String) throws -> TreeDecoder") {
                (decoder: TreeDecoder, call) in
                try decoder.requiredMember(call.argument(0), for: call)
            },
            .property("func decodeNil() -> Bool") { (decoder: TreeDecoder) in
                if case .null = decoder.node { true } else { false }
            },
            .member("func decode<T>(_ type: T.Type) throws -> T") { (decoder: TreeDecoder, call) in
                guard case .type(let type) = call.arguments[0] else {
                    throw call.arguments[0].mismatch(expected: "a type")
                }
                return try decoder.decode(type, for: call)
            },
        ]
    }

    private static let decoder = """
        var userInfo: [CodingUserInfoKey: Any] { coder.userInfo }
        func singleValueContainer() throws -> TreeDecoder { self }
        func unkeyedContainer() throws -> ListDecodingContainer {
            ListDecodingContainer(decoder: self, items: try items())
        }
        func container<Key>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
            KeyedDecodingContainer<Key>(decoder: try keyed())
        }
        """

    private static let keyedDecoding = """
        typealias Key = K

        private let decoder: TreeDecoder

        var codingPath: [any CodingKey] { decoder.codingPath }
        var allKeys: [K] { decoder.keys.compactMap { K(stringValue: $0) } }

        func contains(_ key: K) -> Bool { decoder.member(key.stringValue) != nil }
        func decodeNil(forKey key: K) throws -> Bool { try superDecoder(forKey: key).decodeNil() }
        func decode<T: Decodable>(_ type: T.Type, forKey key: K) throws -> T {
            try superDecoder(forKey: key).decode(type)
        }
        func decodeIfPresent<T: Decodable>(_ type: T.Type, forKey key: K) throws -> T? {
            guard let member = decoder.member(key.stringValue), !member.decodeNil() else { return nil }
            return try member.decode(type)
        }
        func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: K) throws -> KeyedDecodingContainer<Nested>
        {
            try superDecoder(forKey: key).container(keyedBy: type)
        }
        func nestedUnkeyedContainer(forKey key: K) throws -> ListDecodingContainer {
            try superDecoder(forKey: key).unkeyedContainer()
        }
        func superDecoder() throws -> TreeDecoder { try decoder.requiredMember("super") }
        func superDecoder(forKey key: K) throws -> TreeDecoder { try decoder.requiredMember(key.stringValue) }
        """

    private static let listDecoding = """
        private let decoder: TreeDecoder
        private let items: [TreeDecoder]
        var currentIndex = 0

        var codingPath: [any CodingKey] { decoder.codingPath }
        var count: Int? { items.count }
        var isAtEnd: Bool { currentIndex >= items.count }

        mutating func decodeNil() throws -> Bool {
            let isNil = try take { $0.decodeNil() }
            if !isNil { currentIndex -= 1 }
            return isNil
        }
        mutating func decode<T: Decodable>(_ type: T.Type) throws -> T { try take { try $0.decode(type) } }
        mutating func decodeIfPresent<T: Decodable>(_ type: T.Type) throws -> T? {
            if try isAtEnd || decodeNil() { return nil }
            return try decode(type)
        }
        mutating func nestedContainer<Key>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
            try take { try $0.container(keyedBy: type) }
        }
        mutating func nestedUnkeyedContainer() throws -> ListDecodingContainer {
            try take { try $0.unkeyedContainer() }
        }
        mutating func superDecoder() throws -> TreeDecoder { try take { $0 } }

        /// It moves on only if the item can be read.
        private mutating func take<T>(_ read: (TreeDecoder) throws -> T) throws -> T {
            guard !isAtEnd else {
                let path = codingPath + [PlainCodingKey(intValue: currentIndex)]
                throw DecodingError.valueNotFound(
                    Any.self, .init(codingPath: path, debugDescription: "Unkeyed container is at end."))
            }
            let value = try read(items[currentIndex])
            currentIndex += 1
            return value
        }
        """

}
