// A generic type passes its arguments on to literals, nested types and new instances.
struct Stack<Element> {
    private(set) var items: [Element] = []
    var top: Element? { items.last }
    mutating func push(_ item: Element) { items.append(item) }
    mutating func pop() -> Element? { items.popLast() }
    func map<Other>(_ change: (Element) -> Other) -> Stack<Other> { Stack<Other>(items: items.map(change)) }
}
extension Stack where Element: AdditiveArithmetic {
    var sum: Element { items.reduce(.zero, +) }
}
var lengths = Stack<Double>()
print(lengths.sum)
lengths.push(1)
lengths.push(5 / 2)
print(lengths, lengths.sum, lengths.top as Any)
print(lengths.map { Int($0) }, type(of: lengths.map { "\($0)" }))
var maybes: Stack<Int?> = Stack()
maybes.push(nil)
maybes.push(1)
print(maybes.items, maybes.pop() as Any, maybes.pop() as Any, maybes.pop() as Any)
