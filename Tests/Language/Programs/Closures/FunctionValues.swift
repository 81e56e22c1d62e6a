// Functions, methods, initialisers and operators are all values.
struct Formatter {
    var prefix: String
    func format(_ number: Int) -> String { prefix + String(number) }
    func format(padded number: Int) -> String { prefix + "0" + String(number) }
    func callAsFunction(_ number: Int, suffix: String = "") -> String { format(number) + suffix }
}
func compose<A, B, C>(_ first: @escaping (A) -> B, _ second: @escaping (B) -> C) -> (A) -> C {
    { second(first($0)) }
}
var formatter = Formatter(prefix: "#")
let bound = formatter.format(padded:)
formatter.prefix = "$"
print(bound(1), [1, 2].map(formatter.format(_:)), formatter(3), formatter(4, suffix: "!"))
let unbound = Formatter.format(_:)
print(unbound(formatter)(5))
let operations: [(Int, Int) -> Int] = [(+), (-), (*), max]
print(operations.map { $0(6, 3) }, [1, 2].map(-), [1, 2].map(Double.init))
print(compose({ (text: String) in text.count }, bound)("four"))
let add: (Int) -> (Int) -> Int = { a in { b in a + b } }
print(add(1)(2))
