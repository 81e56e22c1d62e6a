// Nested literals of every kind build a recursive value.
enum Node {
    case null
    case flag(Bool)
    case number(Int)
    case text(String)
    case list([Node])
    case object([(String, Node)])
    var source: String {
        switch self {
        case .null: "null"
        case .flag(let flag): "\(flag)"
        case .number(let number): "\(number)"
        case .text(let text): "'\(text)'"
        case .list(let nodes): "[" + nodes.map(\.source).joined(separator: ",") + "]"
        case .object(let pairs): "{" + pairs.map { "\($0):\($1.source)" }.joined(separator: ",") + "}"
        }
    }
}
extension Node: ExpressibleByNilLiteral, ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral {
    init(nilLiteral: ()) { self = .null }
    init(booleanLiteral value: Bool) { self = .flag(value) }
    init(integerLiteral value: Int) { self = .number(value) }
}
extension Node: ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    init(stringLiteral value: String) { self = .text(value) }
    init(arrayLiteral nodes: Node...) { self = .list(nodes) }
    init(dictionaryLiteral pairs: (String, Node)...) { self = .object(pairs) }
}
let document: Node = ["z": 1, "a": [true, nil, "x", ["deep": []]], "empty": [:]]
print(document.source)
print((nil as Node).source)
