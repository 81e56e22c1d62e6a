// Associated types are inferred from properties, and constrain extensions.
protocol Repository {
    associatedtype Entity: Identifiable where Entity.ID: Comparable
    associatedtype Failure: Error = Never
    var storage: [Entity.ID: Entity] { get set }
    static var label: String { get }
}
extension Repository {
    static var label: String { "\(Entity.self)/\(Entity.ID.self)/\(Failure.self)" }
    mutating func save(_ es: Entity...) { for e in es { storage[e.id] = e } }
    var all: [Entity] { storage.keys.sorted().compactMap { storage[$0] } }
    func find<V: Equatable>(_ p: KeyPath<Entity, V>, _ v: V) -> Entity? { all.first { $0[keyPath: p] == v } }
}
extension Repository where Entity: CustomStringConvertible {
    var summary: String { all.map(\.description).joined(separator: "|") }
}
extension Repository { var summary: String { "\(storage.count) items" } }
struct User: Identifiable, CustomStringConvertible {
    let id: String
    var score: Double
    var description: String { id }
}
struct Tag: Identifiable { let id: Int }
struct Memory<Entity: Identifiable>: Repository where Entity.ID: Comparable { var storage = [Entity.ID: Entity]() }
var users = Memory<User>()
users.save(.init(id: "b", score: 1), User(id: "a", score: 2))
var tags: some Repository = Memory(storage: [1: Tag(id: 1)])
print(users.summary, tags.summary, Memory<Tag>.label, users.find(\.score, 2) as Any, type(of: users))
protocol Monoid {
    static var empty: Self { get }
    static func <> (a: Self, b: Self) -> Self
}
infix operator <> : AdditionPrecedence
extension String: Monoid {
    static var empty: String { "" }
    static func <> (a: String, b: String) -> String { a + b }
}
extension Array: Monoid {
    static var empty: [Element] { [] }
    static func <> (a: Self, b: Self) -> Self { a + b }
}
extension Optional: Monoid where Wrapped: Monoid {
    static var empty: Self { nil }
    static func <> (a: Self, b: Self) -> Self {
        switch (a, b) {
        case let (x?, y?): x <> y
        default: a ?? b
        }
    }
}
func concat<M: Monoid>(_ ms: [M]) -> M { ms.reduce(.empty, <>) }
print(
    concat(["a", "b"]), concat([[1], [2]]), concat(["a", nil, "c"]) as Any, concat([String]()).isEmpty,
    "x" <> "y" <> .empty)
func firstTwo(_ s: some Collection<Int>) -> [Int] { Array(s.prefix(2)) }
let erased: [any Collection<Int>] = [[1, 2, 3], 5..<9, Set([7])]
print(erased.map { firstTwo($0) }, erased.map { $0.count })
