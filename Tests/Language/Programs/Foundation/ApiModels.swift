// A response is decoded into nested, generic and optional models.
import Foundation

struct Page<Item: Decodable>: Decodable {
    let items: [Item]
    let nextCursor: String?
}
struct User: Identifiable, Codable, Hashable {
    enum Plan: String, Codable, CaseIterable { case free, pro = "professional" }
    let id: Int
    var displayName: String
    var avatarUrl: URL?
    var plan: Plan
    var scores: [String: [Double]]
    var localID = UUID()
    enum CodingKeys: String, CodingKey, CaseIterable { case id, displayName, avatarUrl, plan, scores }
}
struct Failable<Value: Decodable>: Decodable {
    let value: Value?
    init(from decoder: Decoder) throws { value = try? Value(from: decoder) }
}
func load<T: Decodable>(_ json: String, as type: T.Type = T.self) -> T {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    do { return try decoder.decode(T.self, from: Data(json.utf8)) } catch { fatalError("\(error)") }
}
let page: Page<Failable<User>> = load(
    """
    {"items": [{"id": 1, "display_name": "Al", "avatar_url": "https://a.example/1.png", "plan": "professional",
      "scores": {"first_try": [1, 2.5]}}, {"id": "x"}], "next_cursor": null}
    """)
let users = page.items.compactMap(\.value)
print(users.count, users[0].displayName, users[0].avatarUrl?.lastPathComponent ?? "", users[0].plan, users[0].scores)
print(page.nextCursor as Any, User.CodingKeys.allCases.map(\.rawValue), load("[[1], []]", as: [[Int]].self))
extension Encodable {
    var dictionary: [String: Any]? {
        guard let data = try? JSONEncoder().encode(self) else { return nil }
        return (try? JSONSerialization.jsonObject(with: data, options: .allowFragments)).flatMap {
            $0 as? [String: Any]
        }
    }
}
print(users[0].dictionary?.keys.sorted() ?? [], users[0].dictionary?["id"] as? Int ?? 0)
