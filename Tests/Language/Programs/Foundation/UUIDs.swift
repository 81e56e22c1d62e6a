// A UUID parses in either case, prints in capitals, and each new one is different.
import Foundation

struct Item: Identifiable, Hashable {
    let id = UUID()
    var name: String
}
let fixed = UUID(uuidString: "e621e1f8-c36c-495a-93fc-0c247a3e6e5f")!
print(fixed, fixed.uuidString.prefix(8).lowercased(), UUID(uuidString: "nope") == nil)
print(fixed == UUID(uuidString: fixed.uuidString), [fixed: 1][fixed] as Any, fixed.uuid.0)
let first = Item(name: "a")
var renamed = first
renamed.name = "b"
print(first.id == renamed.id, first == Item(name: "a"), Set((1...20).map { _ in UUID() }).count)
print(UUID().uuidString.split(separator: "-").map(\.count))
