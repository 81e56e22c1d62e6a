// A property wrapper supplies a default through an overload of the container's method.
import Foundation

@propertyWrapper struct DefaultEmpty<Element: Codable>: Codable {
    var wrappedValue: [Element]
    init(wrappedValue: [Element] = []) { self.wrappedValue = wrappedValue }
    init(from decoder: Decoder) throws { wrappedValue = try decoder.singleValueContainer().decode([Element].self) }
    func encode(to encoder: Encoder) throws { try wrappedValue.encode(to: encoder) }
}
extension KeyedDecodingContainer {
    func decode<Element>(_ type: DefaultEmpty<Element>.Type, forKey key: Key) throws -> DefaultEmpty<Element> {
        try decodeIfPresent(type, forKey: key) ?? DefaultEmpty()
    }
}
struct Note: Codable {
    let title: String
    @DefaultEmpty var tags: [String]
}
let notes = try JSONDecoder().decode([Note].self, from: Data(#"[{"title": "a"}, {"title": "b", "tags": ["x"]}]"#.utf8))
print(notes.map(\.tags))
let encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
print(String(decoding: try encoder.encode(notes), as: UTF8.self))
