// Sets and dictionaries use synthesised hashing, or a type's own.
struct Cell: Hashable {
    var row: Int
    var column: Int
}
enum Route: Hashable {
    case home
    case detail(Cell, tags: [String])
}
struct Contact: Hashable, Identifiable {
    let id: Int
    var name: String
    static func == (left: Self, right: Self) -> Bool { left.id == right.id }
    func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
let cell = Cell(row: 1, column: 2)
print(Set([cell, Cell(row: 2, column: 1), cell]).count, cell.hashValue == Cell(row: 1, column: 2).hashValue)
var visits: [Route: Int] = [:]
for route in [Route.home, .detail(cell, tags: []), .home, .detail(cell, tags: ["a"])] { visits[route, default: 0] += 1 }
print(visits.count, visits[.home] ?? 0, visits[.detail(cell, tags: ["a"])] ?? 0)
var contacts: Set = [Contact(id: 1, name: "old")]
print(contacts.insert(Contact(id: 1, name: "new")).memberAfterInsert.name)
print(contacts.update(with: Contact(id: 1, name: "newer"))?.name ?? "", contacts.map(\.name))
