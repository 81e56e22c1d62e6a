// A value with no description prints its stored properties; one with a description prints that.
struct Money: CustomStringConvertible {
    let cents: Int
    var description: String { "\(cents)c" }
}
struct Token: CustomStringConvertible, CustomDebugStringConvertible {
    var description: String { "plain" }
    var debugDescription: String { "debug" }
}
struct Row {
    let title: String
    var detail: String?
    var price: Money
    var ratio: Double
    var span: (Int, end: Int)
    var isEmpty: Bool { title.isEmpty }
}
struct Nothing {}
print(Row(title: "Tea \"hot\"", price: Money(cents: 5), ratio: 1, span: (1, 2)))
print(Row(title: "", detail: "d\n", price: Money(cents: 0), ratio: 0.5, span: (0, 0)))
print(Nothing(), [Money(cents: 1)], ["k": Money(cents: 2)])
print(Token(), [Token()], "\(Token())", String(reflecting: Token()), Optional(Token()) as Any)
debugPrint("text", 1, Token())
print(1, "a", 2.0, separator: "|", terminator: "!\n")
