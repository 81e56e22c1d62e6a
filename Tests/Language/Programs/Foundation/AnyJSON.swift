// An enum can stand for any JSON value.
import Foundation

indirect enum JSON: Codable, Equatable {
    case null, bool(Bool), number(Double), text(String), list([JSON]), object([String: JSON])
    init(from decoder: Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let value = try? container.decode(Bool.self) {
            self = .bool(value)
        } else if let value = try? container.decode(Double.self) {
            self = .number(value)
        } else if let value = try? container.decode(String.self) {
            self = .text(value)
        } else if let value = try? container.decode([JSON].self) {
            self = .list(value)
        } else {
            self = .object(try container.decode([String: JSON].self))
        }
    }
    func encode(to encoder: Encoder) throws {
        switch self {
        case .null:
            var container = encoder.singleValueContainer()
            try container.encodeNil()
        case .bool(let value): try value.encode(to: encoder)
        case .number(let value): try value.encode(to: encoder)
        case .text(let value): try value.encode(to: encoder)
        case .list(let values):
            var container = encoder.unkeyedContainer()
            for value in values { try container.encode(value) }
        case .object(let members): try members.encode(to: encoder)
        }
    }
}
let json = try JSONDecoder().decode(JSON.self, from: Data(#"{"a": [1, true, null, "x\n"], "b": {}, "c": []}"#.utf8))
let encoder = JSONEncoder()
encoder.outputFormatting = [.sortedKeys, .prettyPrinted]
let data = try encoder.encode(json)
print(String(decoding: data, as: UTF8.self))
print(try JSONDecoder().decode(JSON.self, from: data) == json)
