// A generator of the program's own keeps its state through inout and generic calls.
struct Xorshift: RandomNumberGenerator {
    var state: UInt64
    mutating func next() -> UInt64 {
        state ^= state << 13
        state ^= state >> 7
        state ^= state << 17
        return state
    }
}
func pick<Element>(from items: [Element], using generator: inout some RandomNumberGenerator) -> Element {
    items[Int(generator.next() % UInt64(items.count))]
}
var generator = Xorshift(state: 42)
var twin = generator
print(generator.next(), (1...4).map { _ in pick(from: ["a", "b", "c"], using: &generator) })
print(twin.next())
print((1...6).contains(Int.random(in: 1...6, using: &generator)), [3, 1, 2].shuffled(using: &generator).sorted())
print([7].randomElement() as Any, [Int]().randomElement() as Any, Int.random(in: 4...4))
