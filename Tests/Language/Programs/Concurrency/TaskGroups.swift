// A task group gathers every child's result, or throws a child's error.
struct Odd: Error { let number: Int }
let squares = await withTaskGroup(of: (Int, Int).self) { group in
    for number in 1...4 { group.addTask { (number, number * number) } }
    var found: [Int: Int] = [:]
    for await (number, square) in group { found[number] = square }
    return found
}
print(squares.sorted { $0.key < $1.key }.map(\.value))
func halves(of numbers: [Int]) async throws -> Int {
    try await withThrowingTaskGroup(of: Int.self) { group in
        for number in numbers {
            group.addTask {
                guard number.isMultiple(of: 2) else { throw Odd(number: number) }
                return number / 2
            }
        }
        return try await group.reduce(0, +)
    }
}
print(try await halves(of: [2, 4, 6]))
do { print(try await halves(of: [2, 3])) } catch { print(error) }
