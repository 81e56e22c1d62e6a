// Synthesised coding nests, omits nil, uses raw values and survives a round trip.
import Foundation

enum Role: String, Codable { case admin, guest }
struct Member: Codable, Equatable {
    struct Stats: Codable, Equatable {
        var posts: Int
        var rating: Double
    }
    let name: String
    var role: Role
    var nickname: String?
    var stats: [String: Stats]
    var isAdmin: Bool { role == .admin }
}
let encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
let members = [
    Member(name: "Al", role: .admin, stats: ["may": .init(posts: 2, rating: 4)]),
    Member(name: "Bo", role: .guest, nickname: "b", stats: [:]),
]
let data = try encoder.encode(members)
print(String(decoding: data, as: UTF8.self))
let decoded = try JSONDecoder().decode([Member].self, from: data)
print(decoded == members, decoded[0].stats["may"]?.rating as Any, decoded.map(\.nickname))
