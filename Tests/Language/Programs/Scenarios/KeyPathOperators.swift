// Key paths are sorted by, summed, compared by operators, and cast.
struct Address {
    var city: String
    var zip: Int?
}
struct Person {
    var name: String
    var age: Int
    var address: Address
    var pets: [String] = []
}
extension Sequence {
    func sorted<V: Comparable>(by p: KeyPath<Element, V>, descending: Bool = false) -> [Element] {
        sorted { descending ? $0[keyPath: p] > $1[keyPath: p] : $0[keyPath: p] < $1[keyPath: p] }
    }
    func sum<V: AdditiveArithmetic>(_ f: (Element) -> V) -> V { reduce(.zero) { $0 + f($1) } }
    func grouped<K: Hashable>(by f: (Element) -> K) -> [K: [Element]] { Dictionary(grouping: self, by: f) }
}
func == <R, V: Equatable>(p: KeyPath<R, V>, v: V) -> (R) -> Bool { { $0[keyPath: p] == v } }
prefix func ! <R>(f: @escaping (R) -> Bool) -> (R) -> Bool { { !f($0) } }
precedencegroup Pipe {
    associativity: left
    lowerThan: AdditionPrecedence
    higherThan: AssignmentPrecedence
}
infix operator |> : Pipe
func |> <A, B>(a: A, f: (A) -> B) -> B { f(a) }
func set<R, V>(_ p: WritableKeyPath<R, V>, _ v: V) -> (R) -> R {
    {
        var r = $0
        r[keyPath: p] = v
        return r
    }
}
let people = [
    Person(name: "B", age: 30, address: .init(city: "X")),
    Person(name: "A", age: 41, address: Address(city: "Y", zip: 7), pets: ["cat"]),
]
print(
    people.sorted(by: \.name).map(\.age), people.sum(\.age), people.sum { Double($0.age) / 2 },
    people.prefix(0).sum { Double($0.age) })
print(
    people.filter(\.address.city == "X").map(\.name), people.filter(!(\.age == 30)).count,
    people.grouped(by: \.pets.isEmpty)[true]!.count)
print(people[0] |> set(\.address.zip, 9) |> set(\.pets, ["dog"]) |> \.address.zip)
let paths: [PartialKeyPath<Person>] = [\.name, \.age, \.address.zip, \.pets.first?.count]
print(
    paths.map { people[1][keyPath: $0] }, paths[1] is KeyPath<Person, Int>, paths[0] is KeyPath<Person, Int>,
    paths[0] == \Person.name)
