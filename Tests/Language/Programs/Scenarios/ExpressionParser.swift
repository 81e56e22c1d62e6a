// A slice and a substring are consumed from the front, and operators are stored as functions.
enum Token: Equatable { case number(Double), op(Character), open, close }
enum ParseError: Error, Equatable { case unexpected(Character, at: Int), eof }
func lex(_ s: String) throws -> [Token] {
    var out: [Token] = []
    var rest = s[...]
    while let c = rest.first {
        switch c {
        case " ": rest = rest.dropFirst()
        case "0"..."9":
            let digits = rest.prefix { $0.isNumber || $0 == "." }
            out.append(.number(Double(digits)!))
            rest.removeFirst(digits.count)
        case "+", "-", "*", "/": out.append(.op(rest.removeFirst()))
        case "(":
            out += [.open]
            _ = rest.popFirst()
        case ")":
            out += [.close]
            rest = rest[rest.index(after: rest.startIndex)...]
        default: throw ParseError.unexpected(c, at: s.distance(from: s.startIndex, to: rest.startIndex))
        }
    }
    return out
}
struct Parser {
    var tokens: ArraySlice<Token>
    static let table: [Character: (power: Int, apply: (Double, Double) -> Double)] = [
        "+": (1, +), "-": (1, -), "*": (2, *), "/": (2, /),
    ]
    mutating func parse(_ least: Int = 0) throws -> Double {
        var left: Double
        switch tokens.popFirst() {
        case .number(let n)?: left = n
        case .open?:
            left = try parse()
            tokens.removeFirst()
        default: throw ParseError.eof
        }
        while case .op(let c)? = tokens.first, let (power, apply) = Self.table[c], power > least {
            tokens = tokens.dropFirst()
            left = apply(left, try parse(power))
        }
        return left
    }
}
for s in ["1 + 2 * 3", "(1.5 + 2) * 4 / 8", "2 +", "12 $ 3"] {
    let r = Result {
        var p = Parser(tokens: try lex(s)[...])
        return try p.parse()
    }
    switch r {
    case .success(let v): print(s, "=", v)
    case .failure(ParseError.eof): print("eof")
    case .failure(let e): print(e)
    }
}
