// One `replaceSubrange` gives a collection every way of changing it.
struct Ring<Element>: RandomAccessCollection, RangeReplaceableCollection, MutableCollection, ExpressibleByArrayLiteral {
    private var s: [Element] = []
    init() {}
    init(arrayLiteral e: Element...) { s = e }
    var startIndex: Int { 0 }
    var endIndex: Int { s.count }
    subscript(i: Int) -> Element {
        get { s[i] }
        set { s[i] = newValue }
    }
    mutating func replaceSubrange<C: Collection>(_ r: Range<Int>, with c: C) where C.Element == Element {
        s.replaceSubrange(r, with: c)
    }
}
var r: Ring = [3, 1, 2]
r.append(5)
r += [7, 8]
r.removeFirst()
r.insert(0, at: 1)
r.sort(by: >)
r.removeAll { $0 == 7 }
print(Array(r), r.last!, Array(Ring(1...2) + r.prefix(1)))
extension Collection {
    subscript(safe i: Index) -> Element? { indices.contains(i) ? self[i] : nil }
    func chunked(_ n: Int) -> [SubSequence] {
        var out: [SubSequence] = []
        var i = startIndex
        while i != endIndex {
            let j = index(i, offsetBy: n, limitedBy: endIndex) ?? endIndex
            out.append(self[i..<j])
            i = j
        }
        return out
    }
    var pairs: [(Element, Element)] { Array(zip(self, dropFirst())) }
}
extension MutableCollection { mutating func update(_ f: (inout Element) -> Void) { for i in indices { f(&self[i]) } } }
r.update { $0 *= 2 }
print(
    r[safe: 9] as Any, r[safe: 0] as Any, "abcde".chunked(2), (1...5).chunked(3).map(Array.init), [1, 2, 3].pairs,
    ["a": 1].chunked(1).count)
struct Countdown: Sequence, IteratorProtocol {
    var n: Int
    mutating func next() -> Int? {
        defer { n -= 1 }
        return n > 0 ? n : nil
    }
}
print(
    Countdown(n: 3).map { $0 * $0 }, Array(Countdown(n: 9).lazy.filter { $0 % 2 == 0 }.prefix(2)),
    Countdown(n: 3).sorted(), Array(sequence(first: 1) { $0 < 8 ? $0 * 2 : nil }))
var it = [1, 2].makeIterator()
while let x = it.next() { print(x) }
