// Single-value and unkeyed containers decode values whose shape varies.
import Foundation

enum Identifier: Codable {
    case number(Int)
    case text(String)
    case absent
    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .absent
        } else if let number = try? container.decode(Int.self) {
            self = .number(number)
        } else {
            self = .text(try container.decode(String.self))
        }
    }
    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .number(let number): try container.encode(number)
        case .text(let text): try container.encode(text)
        case .absent: try container.encodeNil()
        }
    }
}
struct Series: Decodable {
    let name: String
    var values: [Double] = []
    init(from decoder: any Decoder) throws {
        var container = try decoder.unkeyedContainer()
        name = try container.decode(String.self)
        while !container.isAtEnd { values.append(try container.decode(Double.self)) }
    }
}
func decode<Value: Decodable>(_ json: String) throws -> Value {
    try JSONDecoder().decode(Value.self, from: Data(json.utf8))
}
let identifiers: [Identifier] = try decode(#"[1, "a", null]"#)
print(identifiers.map { "\($0)" }, String(decoding: try JSONEncoder().encode(identifiers), as: UTF8.self))
print(try decode(#"["rain", 1, 2.5]"#) as Series)
