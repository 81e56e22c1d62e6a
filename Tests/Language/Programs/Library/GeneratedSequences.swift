// sequence, AnyIterator and AnySequence make elements from a closure.
print(Array(sequence(first: 1) { $0 < 20 ? $0 * 3 : nil }))
let fibonacci = sequence(state: (0, 1)) { (state: inout (Int, Int)) -> Int? in
    defer { state = (state.1, state.0 + state.1) }
    return state.0
}
print(Array(fibonacci.prefix(8)), fibonacci.prefix { $0 < 4 })
func tickets(upTo limit: Int) -> AnyIterator<String> {
    var number = 0
    return AnyIterator {
        number += 1
        return number <= limit ? "t\(number)" : nil
    }
}
let machine = tickets(upTo: 3)
print(machine.next() as Any, Array(machine), Array(machine))
var iterator = [1, 2].makeIterator()
var saved = iterator
print(iterator.next() as Any, iterator.next() as Any, iterator.next() as Any, saved.next() as Any)
print(AnySequence(1...3).map { -$0 }, Array(CollectionOfOne("x")))
