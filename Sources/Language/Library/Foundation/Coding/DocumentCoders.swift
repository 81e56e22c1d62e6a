import FoundationEssentials
import StoryboxEvaluator

/// The classes that turn JSON and property lists into values, and values into JSON.
enum DocumentCoders: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let formatting: KeyValuePairs = [
            "prettyPrinted": 1, "sortedKeys": 2, "fragmentsAllowed": 4, "withoutEscapingSlashes": 8,
        ]
        return [
            NativeDeclaration("class JSONDecoder", source: decoder) {
                [reader { CodedNode(json: try $0.argument(0), allowsJSON5: try $0.property("allowsJSON5")) }]
            },
            NativeDeclaration(
                "class PropertyListDecoder: JSONDecoder", source: "override init() { dateDecodingStrategy = .iso8601 }"
            ) {
                [reader { CodedNode(propertyList: try $0.argument(0)) }]
            },
            NativeDeclaration("class JSONEncoder", source: encoder) {
                [
                    .optionSet("OutputFormatting", formatting),
                    NativeMember("func encode(_ value: Any) throws -> Data", body: encode),
                ]
            },
            NativeDeclaration("class JSONSerialization", source: serialization) {
                [
                    .optionSet("WritingOptions", formatting),
                    .optionSet(
                        "ReadingOptions",
                        [
                            "mutableContainers": 1, "mutableLeaves": 2, "fragmentsAllowed": 4, "allowFragments": 4,
                            "json5Allowed": 8,
                        ]),
                ]
            },
            NativeDeclaration("enum PropertyListSerialization", source: propertyLists),
            NativeDeclaration("extension TreeDecoder") {
                [
                    NativeMember("private var untyped: Any") {
                        try untyped($0.receiver(as: TreeDecoder.self).node, for: $0)
                    }
                ]
            },
        ]
    }

    private static func reader(_ read: @escaping (NativeCall) throws -> CodedNode?) -> NativeMember {
        NativeMember("private func read(_ data: Data) throws -> TreeDecoder") { call in
            try call.checkTime()
            try call.interpreter.budget.reserve(call.argument(0, as: Data.self).count, bytesEach: 8)
            let node = try read(call)
            let decoder = TreeDecoder(node: node ?? .null, position: CodingPosition(in: call.receiver))
            guard node != nil else { throw try decoder.corrupted("The given data was not valid JSON.", for: call) }
            return decoder.nativeValue
        }
    }

    private static func encode(_ call: NativeCall) throws -> Value {
        let encoder = TreeEncoder(at: CodingPosition(in: call.receiver))
        try encoder.encode(call.arguments[0], for: call)
        let formatting: Int = try call.converter.property("rawValue", of: call.property("outputFormatting"))
        guard let data = encoder.node.json(formatting: formatting) else {
            throw try encoder.position.error(
                "invalidValue", of: "EncodingError", about: call.arguments[0],
                "Unable to encode a number that is not finite.",
                for: call)
        }
        return data.nativeValue
    }

    /// As `JSONSerialization` gives it.
    private static func untyped(_ node: CodedNode, for call: NativeCall) throws -> Value {
        func boxed(_ number: Value) throws -> Value { try call.converter.make("NSNumber", [("value", number)]) }

        try call.interpreter.budget.spend()
        switch node {
        case .bool(let truth): return try boxed(.bool(truth))
        case .integer(let number): return try boxed(IntegerType.int.value(exactly: number) ?? .double(Double(number)))
        case .number(let number): return try boxed(.double(number))
        case .string(let text): return .string(text)
        case .array(let items): return Value(array: try items.map { try untyped($0, for: call) }, of: .any)
        case .object(let members):
            var table = HashTable(keyType: .string, valueType: .any)
            for (key, member) in members.sorted(by: { $0.key < $1.key }) {
                try table.update(.string(key), to: untyped(member, for: call), in: call.interpreter)
            }
            return .dictionary(table)
        case .null, .float, .decimal: return try call.converter.make("NSNull")
        }
    }

    private static let decoder = """
        enum KeyDecodingStrategy {
            case useDefaultKeys, convertFromSnakeCase
            case custom(([any CodingKey]) -> any CodingKey)
        }
        enum DateDecodingStrategy {
            case deferredToDate, secondsSince1970, millisecondsSince1970, iso8601
            case formatted(DateFormatter)
            case custom((any Decoder) throws -> Date)
        }

        var keyDecodingStrategy: KeyDecodingStrategy = .useDefaultKeys
        var dateDecodingStrategy: DateDecodingStrategy = .deferredToDate
        var userInfo: [CodingUserInfoKey: Any] = [:]
        var allowsJSON5 = false
        private var keyStrategy: KeyDecodingStrategy { keyDecodingStrategy }

        func decode<T>(_ type: T.Type, from data: Data) throws -> T { try read(data).decode(type) }

        private func date(from decoder: TreeDecoder) throws -> Date {
            let date: Date? =
                switch dateDecodingStrategy {
                case .deferredToDate: Date(timeIntervalSinceReferenceDate: try decoder.decode(Double.self))
                case .secondsSince1970: Date(timeIntervalSince1970: try decoder.decode(Double.self))
                case .millisecondsSince1970: Date(timeIntervalSince1970: try decoder.decode(Double.self) / 1000)
                case .iso8601: Date(iso8601Text: try decoder.decode(String.self))
                case .formatted(let formatter): formatter.date(from: try decoder.decode(String.self))
                case .custom(let decode): try decode(decoder)
                }
            guard let date else {
                throw DecodingError.dataCorruptedError(in: decoder, debugDescription: "Invalid date string.")
            }
            return date
        }
        """

    private static let encoder = """
        enum KeyEncodingStrategy {
            case useDefaultKeys, convertToSnakeCase
            case custom(([any CodingKey]) -> any CodingKey)
        }
        enum DateEncodingStrategy {
            case deferredToDate, secondsSince1970, millisecondsSince1970, iso8601
            case formatted(DateFormatter)
            case custom((Date, any Encoder) throws -> Void)
        }

        var outputFormatting: OutputFormatting = []
        var keyEncodingStrategy: KeyEncodingStrategy = .useDefaultKeys
        var dateEncodingStrategy: DateEncodingStrategy = .deferredToDate
        var userInfo: [CodingUserInfoKey: Any] = [:]
        private var keyStrategy: KeyEncodingStrategy { keyEncodingStrategy }

        private func write(_ date: Date, to encoder: TreeEncoder) throws {
            switch dateEncodingStrategy {
            case .deferredToDate: try encoder.encode(date.timeIntervalSinceReferenceDate)
            case .secondsSince1970: try encoder.encode(date.timeIntervalSince1970)
            case .millisecondsSince1970: try encoder.encode(date.timeIntervalSince1970 * 1000)
            case .iso8601: try encoder.encode(date.ISO8601Format())
            case .formatted(let formatter): try encoder.encode(formatter.string(from: date))
            case .custom(let encode): try encode(date, encoder)
            }
        }
        """

    private static let serialization = """
        static func jsonObject(with data: Data, options: ReadingOptions = []) throws -> Any {
            let decoder = JSONDecoder()
            decoder.allowsJSON5 = options.contains(.json5Allowed)
            guard let object = try? decoder.read(data).untyped,
                options.contains(.fragmentsAllowed) || isCollection(object)
            else {
                throw CocoaError(.propertyListReadCorrupt)
            }
            return object
        }
        static func data(withJSONObject object: Any, options: WritingOptions = []) throws -> Data {
            let encoder = JSONEncoder()
            encoder.outputFormatting = JSONEncoder.OutputFormatting(rawValue: options.rawValue)
            return try encoder.encode(object)
        }
        static func isValidJSONObject(_ object: Any) -> Bool { isCollection(object) && isValid(object) }

        private static func isCollection(_ object: Any) -> Bool { object is [Any] || object is [String: Any] }
        private static func isValid(_ object: Any) -> Bool {
            if let items = object as? [Any] { return items.allSatisfy { isValid($0) } }
            if let members = object as? [String: Any] { return members.values.allSatisfy { isValid($0) } }
            return object is String || object is NSNull || (object as? NSNumber)?.doubleValue.isFinite == true
        }
        """

    private static let propertyLists = """
        static func propertyList(from data: Data, options: Any = 0, format: Any?) throws -> Any {
            try PropertyListDecoder().read(data).untyped
        }
        """
}
