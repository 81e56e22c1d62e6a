// Hand-written decoding chooses a case by a field, reads any keys, and throws its own errors.
import Foundation

struct AnyKey: CodingKey {
    var stringValue: String
    var intValue: Int? { nil }
    init?(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
}
enum Shape: Decodable {
    struct Circle: Decodable { let radius: Double }
    case circle(Circle)
    case named([String: Int])
    enum CodingKeys: CodingKey { case type, sides }
    init(from decoder: Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        switch try container.decode(String.self, forKey: .type) {
        case "circle": self = .circle(try Circle(from: decoder))
        case "named":
            let sides = try container.nestedContainer(keyedBy: AnyKey.self, forKey: .sides)
            self = .named(
                try sides.allKeys.reduce(into: [:]) { $0[$1.stringValue] = try sides.decode(Int.self, forKey: $1) })
        default: throw DecodingError.dataCorruptedError(forKey: .type, in: container, debugDescription: "No such shape")
        }
    }
}
enum Status: String, Decodable {
    case active, unknown
    init(from decoder: Decoder) throws { self = Status(rawValue: try String(from: decoder)) ?? .unknown }
}
extension Decodable {
    static func decoded(_ json: String) -> Result<Self, Error> {
        Result { try JSONDecoder().decode(Self.self, from: Data(json.utf8)) }
    }
}
for json in [#"{"type": "circle", "radius": 2}"#, #"{"type": "named", "sides": {"top": 3}}"#, #"{"type": "x"}"#] {
    switch Shape.decoded(json) {
    case .success(.circle(let circle)): print(circle.radius)
    case .success(.named(let sides)): print(sides)
    case .failure(let DecodingError.dataCorrupted(context)):
        print(context.debugDescription, context.codingPath.map(\.stringValue))
    case .failure: print("other")
    }
}
print(try [Status].decoded(#"["active", "gone"]"#).get().map(\.rawValue))
