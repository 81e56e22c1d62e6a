// A heap, a sieve and a memo change arrays and dictionaries in place.
struct Point: Hashable, Comparable {
    var x, y: Int
    static func + (a: Point, b: Point) -> Point { Point(x: a.x + b.x, y: a.y + b.y) }
    static func < (a: Point, b: Point) -> Bool { (a.y, a.x) < (b.y, b.x) }
    static prefix func - (p: Point) -> Point { .init(x: -p.x, y: -p.y) }
}
struct Heap<T> {
    var items: [T] = []
    let before: (T, T) -> Bool
    mutating func push(_ x: T) {
        items.append(x)
        var i = items.count - 1
        while i > 0, before(items[i], items[(i - 1) / 2]) {
            items.swapAt(i, (i - 1) / 2)
            i = (i - 1) / 2
        }
    }
    mutating func pop() -> T? {
        guard !items.isEmpty else { return nil }
        items.swapAt(0, items.count - 1)
        let top = items.removeLast()
        var i = 0
        while let c = [2 * i + 1, 2 * i + 2].filter(items.indices.contains).min(by: { before(items[$0], items[$1]) }),
            before(items[c], items[i])
        {
            items.swapAt(c, i)
            i = c
        }
        return top
    }
}
let grid = """
    1163
    1381
    2136
    """.split(whereSeparator: \.isNewline).map { $0.compactMap(\.wholeNumberValue) }
var cost: [Point: Int] = [Point(x: 0, y: 0): 0]
var heap = Heap<(p: Point, c: Int)> { $0.c < $1.c }
heap.push((Point(x: 0, y: 0), 0))
let steps = [Point(x: 1, y: 0), Point(x: 0, y: 1)].flatMap { [$0, -$0] }
while let (p, c) = heap.pop() {
    for n in steps.map({ $0 + p }) where grid.indices.contains(n.y) && grid[n.y].indices.contains(n.x) {
        let t = c + grid[n.y][n.x]
        if t < cost[n, default: .max] {
            cost[n] = t
            heap.push((p: n, c: t))
        }
    }
}
print(cost.sorted { $0.key < $1.key }.map(\.value), cost.keys.max()!)
var sieve = [Bool](repeating: true, count: 2000)
for i in 2..<sieve.count where sieve[i] { for j in stride(from: i * i, to: sieve.count, by: i) { sieve[j] = false } }
print(sieve.enumerated().dropFirst(2).filter(\.element).map(\.offset).suffix(3))
var memo = [Int: Int]()
func fib(_ n: Int) -> Int {
    if let v = memo[n] { return v }
    let v = n < 2 ? n : fib(n - 1) + fib(n - 2)
    memo[n] = v
    return v
}
print(fib(80))
