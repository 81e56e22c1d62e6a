import FoundationEssentials
import StoryboxSupport

/// A value in JSON or a property list, between its text and a program's own types.
///
/// Unlike a `DataValue`, it keeps every digit of a long integer, and is read as strictly as the app would read it.
enum CodedNode {
    case null
    case bool(Bool)
    /// Swift 6.3 misaligns an enum that holds an `Int128` itself, and crashes.
    indirect case integer(Int128)
    case number(Double)
    /// These two are only written. Each has its own shortest form.
    case float(Float)
    case decimal(Decimal)
    case string(String)
    case array([CodedNode])
    case object([String: CodedNode])

    /// Foundation's coders recurse, and take much of the stack for each level.
    static let deepestNesting = 64

    /// What a decoding error calls it.
    var kindName: String {
        switch self {
        case .null: "null"
        case .bool: "bool"
        case .integer, .number, .float, .decimal: "number"
        case .string: "a string"
        case .array: "an array"
        case .object: "a dictionary"
        }
    }

    init?(json data: Data, allowsJSON5: Bool = false) {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = allowsJSON5
        guard let node = try? decoder.decode(CodedNode.self, from: data) else { return nil }
        self = node
    }

    init?(propertyList data: Data) {
        guard let document = try? DataDocument(propertyList: Array(data), file: "") else { return nil }
        self.init(document.value)
    }

    private init(_ value: DataValue) {
        switch value {
        case .null: self = .null
        case .bool(let truth): self = .bool(truth)
        case .number(let number): self = Int128(exactly: number).map(CodedNode.integer) ?? .number(number)
        case .string(let text): self = .string(text)
        case .array(let items): self = .array(items.map(CodedNode.init))
        case .object(let members): self = .object(members.mapValues(CodedNode.init))
        }
    }

    /// Keys are always sorted, since any other order would vary from run to run. Nil if a number is not finite.
    /// - Parameter formatting: The raw value of a `JSONEncoder.OutputFormatting`.
    func json(formatting: Int) -> Data? {
        let encoder = JSONEncoder()
        encoder.outputFormatting = JSONEncoder.OutputFormatting(rawValue: UInt(clamping: formatting)).union(.sortedKeys)
        return try? encoder.encode(self)
    }
}

extension CodedNode: Codable {
    private struct TooDeep: Error {}

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let text = try? container.decode(String.self) {
            self = .string(text)
        } else if let number = try? container.decode(Double.self) {
            self = (try? container.decode(Int128.self)).map(CodedNode.integer) ?? .number(number)
        } else if let truth = try? container.decode(Bool.self) {
            self = .bool(truth)
        } else if decoder.codingPath.count >= Self.deepestNesting {
            throw TooDeep()
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try container.decode([CodedNode].self))
        } else {
            self = .object(try container.decode([String: CodedNode].self))
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .bool(let truth): try container.encode(truth)
        case .integer(let number): try container.encode(number)
        case .number(let number): try container.encode(number)
        case .float(let number): try container.encode(number)
        case .decimal(let number): try container.encode(number)
        case .string(let text): try container.encode(text)
        case .array(let items): try container.encode(items)
        case .object(let members): try container.encode(members)
        }
    }
}
