// Closures share the variables that they capture, and each call or iteration makes new ones.
func makeCounter() -> (next: () -> Int, reset: () -> Void) {
    var count = 0
    func next() -> Int {
        count += 1
        return count
    }
    return (next, { count = 0 })
}
let first = makeCounter()
let second = makeCounter()
print(first.next(), first.next(), second.next())
first.reset()
print(first.next(), second.next())
func collect() -> [Int] {
    var readers: [() -> Int] = []
    for index in 0..<2 { readers.append { index } }
    var shared = 10
    while shared < 12 {
        let snapshot = shared
        readers += [{ shared }, { snapshot }]
        shared += 1
    }
    return readers.map { $0() }
}
print(collect())
