import StoryboxEvaluator

/// `Codable`, its keys and its errors. The protocols' own members are what the compiler would synthesise.
enum CodingProtocols: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("protocol Decodable") {
                [NativeMember("init(from decoder: any Decoder) throws", body: decode)]
            },
            NativeDeclaration("protocol Encodable") {
                [
                    NativeMember("func encode(to encoder: any Encoder) throws") { call in
                        try call.argument(0, as: TreeEncoder.self).synthesize(call.receiver, for: call)
                        return .void
                    }
                ]
            },
            NativeDeclaration("protocol CodingKey: CustomStringConvertible", source: key) { keyMembers },
            NativeDeclaration("struct PlainCodingKey: CodingKey", source: plainKey),
            NativeDeclaration("enum DecodingError: LocalizedError", source: context + decodingError),
            NativeDeclaration("enum EncodingError: Error", source: context + "case invalidValue(Any, Context)"),
        ]
    }

    static var globals: [NativeMember] {
        let plain = ["Bool", "String", "Date", "URL", "UUID", "Data", "Decimal", "Double", "Float"]
        let geometry = ["CGPoint", "CGSize", "CGVector", "CGRect"]
        let generic = [
            ("Optional", "Wrapped"), ("Array", "Element"), ("Set", "Element"), ("Dictionary", "Value"),
            ("Range", "Bound"),
            ("ClosedRange", "Bound"),
        ]
        let conformances =
            (plain + geometry + IntegerType.allCases.map(\.rawValue)).map { "extension \($0): Codable {}" }
            + ["Decodable", "Encodable"].flatMap { name in
                generic.map { "extension \($0): \(name) where \($1): \(name) {}" }
            }
        return [NativeMember(others + conformances.joined(separator: "\n"))]
    }

    private static func decode(_ call: NativeCall) throws -> Value {
        let decoder: TreeDecoder = try call.argument(0)
        // A subclass has called `super.init(from:)`.
        guard case .object = call.receiver else { return try decoder.synthesize(call.selfType, for: call) }
        var instance = call.receiver
        try call.interpreter.setInitialValues(in: &instance, at: call.site)
        try decoder.fill(&instance, for: call)
        return instance
    }

    private static var keyMembers: [NativeMember] {
        [
            NativeMember("private var caseName: String") { .string($0.receiver.caseName ?? "") },
            NativeMember("private var writtenValue: Any?") { call in
                guard case .enumCase(let key) = call.receiver, key.type.definition?.rawType != nil else {
                    return Value(optional: nil)
                }
                return try call.interpreter.rawValues(of: key.type)[key.caseIndex]
            },
            NativeMember("private static var everyKey: [Self]") { Value(array: $0.selfType.cases, of: $0.selfType) },
        ]
    }

    private static let others = """
        typealias Codable = Decodable & Encodable
        protocol CodingKeyRepresentable {}
        protocol Decoder {}
        protocol Encoder {}
        protocol SingleValueDecodingContainer {}
        protocol SingleValueEncodingContainer {}
        protocol UnkeyedDecodingContainer {}
        protocol UnkeyedEncodingContainer {}
        protocol KeyedDecodingContainerProtocol {}
        protocol KeyedEncodingContainerProtocol {}

        struct CodingUserInfoKey: RawRepresentable, Hashable {
            let rawValue: String
            init?(rawValue: String) { self.rawValue = rawValue }
        }

        """

    private static let key = #"""
        init?(stringValue: String) {
            guard let key = Self.everyKey.first(where: { $0.stringValue == stringValue }) else { return nil }
            self = key
        }
        init?(intValue: Int) {
            guard let key = Self.everyKey.first(where: { $0.intValue == intValue }) else { return nil }
            self = key
        }
        var stringValue: String { writtenValue as? String ?? caseName }
        var intValue: Int? { writtenValue as? Int }
        var description: String {
            "\(type(of: self))(stringValue: \"\(stringValue)\", intValue: \(intValue?.description ?? "nil"))"
        }
        """#

    private static let plainKey = #"""
        let stringValue: String
        let intValue: Int?

        init(stringValue: String) {
            self.stringValue = stringValue
            intValue = nil
        }
        init(intValue: Int) {
            stringValue = "Index \(intValue)"
            self.intValue = intValue
        }
        """#

    private static let context = """
        struct Context {
            let codingPath: [any CodingKey]
            let debugDescription: String
            var underlyingError: (any Error)?
        }

        """

    private static let decodingError = """
        case typeMismatch(Any.Type, Context)
        case valueNotFound(Any.Type, Context)
        case keyNotFound(any CodingKey, Context)
        case dataCorrupted(Context)

        var errorDescription: String? {
            switch self {
            case .valueNotFound, .keyNotFound: "The data couldn’t be read because it is missing."
            default: "The data couldn’t be read because it isn’t in the correct format."
            }
        }
        static func dataCorruptedError(in container: Any, debugDescription: String) -> DecodingError {
            .dataCorrupted(Context(codingPath: container.codingPath, debugDescription: debugDescription))
        }
        static func dataCorruptedError<Key>(
            forKey key: Key, in container: KeyedDecodingContainer<Key>, debugDescription: String
        ) -> DecodingError {
            .dataCorrupted(Context(codingPath: container.codingPath + [key], debugDescription: debugDescription))
        }
        """
}
