// Sorting is stable, takes any ordering, and compares strings by their scalars.
struct Entry {
    let name: String
    let rank: Int
}
var entries = [
    Entry(name: "d", rank: 2), Entry(name: "c", rank: 1), Entry(name: "a", rank: 2), .init(name: "b", rank: 1),
]
print(entries.sorted { $0.rank < $1.rank }.map(\.name))
print(entries.sorted { ($1.rank, $0.name) < ($0.rank, $1.name) }.map(\.name))
entries.sort { $0.name > $1.name }
print(entries.map(\.name))
print(["b", "A", "a", "B", "10", "9", "é"].sorted(), [2.5, -1, 2].sorted(by: >))
var numbers = [5, 4, 3, 2, 1]
numbers[1...3].sort()
print(numbers, Array(numbers.sorted().reversed()))
let boundary = numbers.partition { $0 > 2 }
print(boundary, numbers[..<boundary].sorted(), "hello".sorted())
