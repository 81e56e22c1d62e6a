// Endless and costly sequences are asked for no more than is needed.
struct Page<Item> {
    let items: [Item]
    let next: Int?
}
struct Pager<Item>: Sequence {
    let load: (Int) -> Page<Item>
    struct Iterator: IteratorProtocol {
        let load: (Int) -> Page<Item>
        var buffer: [Item] = []
        var cursor: Int? = 0
        mutating func next() -> Item? {
            while buffer.isEmpty, let c = cursor {
                let p = load(c)
                (buffer, cursor) = (p.items, p.next)
            }
            return buffer.isEmpty ? nil : buffer.removeFirst()
        }
    }
    func makeIterator() -> Iterator { Iterator(load: load) }
}
let pager = Pager { n in
    print("load", n)
    return Page(items: [n * 2, n * 2 + 1], next: n < 2 ? n + 1 : nil)
}
print(Array(pager.prefix(3)), pager.first { $0 > 0 }!)
print(pager.lazy.map { $0 * $0 }.first { $0 > 3 }!)
for (i, x) in pager.enumerated() {
    if i == 1 { break }
    print(x)
}
let fib = sequence(state: (0, 1)) { s -> Int? in
    defer { s = (s.1, s.0 + s.1) }
    return s.0
}
print(
    Array(fib.dropFirst(3).prefix(4)), Array(fib.prefix { $0 < 10 }), Array(zip("ab", fib)),
    fib.lazy.filter { $0 % 2 == 0 }.dropFirst().first { _ in true }!)
extension Sequence {
    func scan<R>(_ r: R, _ f: (R, Element) -> R) -> [R] {
        var r = r
        return map {
            r = f(r, $0)
            return r
        }
    }
    func windows(_ n: Int) -> [[Element]] {
        let a = Array(self)
        return a.count < n ? [] : (0...a.count - n).map { Array(a[$0..<$0 + n]) }
    }
}
print(
    [1.5, 2].scan(0, +), (1...4).windows(3), "abc".scan("") { $0 + String($1) }, AnySequence([1, 2]).map { $0 + 1 },
    [[1, 2], [3]].lazy.joined().count, Array(repeatElement("x", count: 2)))
