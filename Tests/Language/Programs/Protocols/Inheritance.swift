// The most refined protocol's default wins, and compositions require each part.
protocol Named {
    var name: String { get }
    var kind: String { get }
}
protocol Pet: Named {}
protocol Aged {
    var age: Int { get set }
}
extension Named {
    var kind: String { "thing" }
}
extension Pet {
    var kind: String { "pet" }
}
extension Aged {
    mutating func celebrate() { age += 1 }
}
struct Rock: Named { let name = "rock" }
struct Cat: Pet, Aged {
    let name = "cat"
    var age = 3
}
let things: [any Named] = [Rock(), Cat()]
print(things.map(\.kind), things.map { $0 is any Pet }, things.compactMap { ($0 as? Aged)?.age })
let cat = Cat()
var both: any Named & Aged = cat
both.celebrate()
both.age *= 2
print(both.name, both.age, cat.age, both)
