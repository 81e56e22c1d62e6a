// An array is stored as JSON text, in the way that AppStorage needs.
import Foundation

struct Favorites: Codable, RawRepresentable {
    var names: [String]
    init(names: [String]) { self.names = names }
    init?(rawValue: String) {
        guard let data = rawValue.data(using: .utf8), let names = try? JSONDecoder().decode([String].self, from: data)
        else { return nil }
        self.names = names
    }
    var rawValue: String { (try? JSONEncoder().encode(names)).flatMap { String(data: $0, encoding: .utf8) } ?? "[]" }
}
extension Array: @retroactive RawRepresentable where Element: Codable {
    public init?(rawValue: String) {
        guard let result = try? JSONDecoder().decode([Element].self, from: Data(rawValue.utf8)) else { return nil }
        self = result
    }
    public var rawValue: String { String(decoding: (try? JSONEncoder().encode(self)) ?? Data(), as: UTF8.self) }
}
print(Favorites(names: ["a/b"]).rawValue, Favorites(rawValue: "[\"x\"]")?.names ?? [], Favorites(rawValue: "{") == nil)
print([1, 2].rawValue, [Int](rawValue: "[3]") ?? [])
struct Tagged<Tag>: Codable, Hashable, RawRepresentable { let rawValue: Int }
struct Post: Codable {
    let id: Tagged<Post>
    var draft: Bool?
}
print(String(decoding: try JSONEncoder().encode(Post(id: .init(rawValue: 4))), as: UTF8.self))
print(try JSONDecoder().decode(Post.self, from: Data(#"{"id": 9, "draft": null}"#.utf8)).id.rawValue)
