// Literals and operators build a tree, which is then evaluated.
indirect enum Expr {
    case num(Int), name(String), bin(Expr, Op, Expr), lambda(String, Expr), apply(Expr, Expr), cond(
        Expr, then: Expr, else: Expr)
    enum Op: String {
        case add = "+", mul = "*", sub = "-"
        var f: (Int, Int) -> Int {
            switch self {
            case .add: (+)
            case .mul: (*)
            case .sub: { $0 - $1 }
            }
        }
    }
}
extension Expr: ExpressibleByIntegerLiteral, ExpressibleByStringLiteral {
    init(integerLiteral v: Int) { self = .num(v) }
    init(stringLiteral v: String) { self = .name(v) }
    static func + (a: Expr, b: Expr) -> Expr { .bin(a, .add, b) }
    static func * (a: Expr, b: Expr) -> Expr { .bin(a, .mul, b) }
    static func - (a: Expr, b: Expr) -> Expr { .bin(a, .sub, b) }
    func callAsFunction(_ x: Expr) -> Expr { .apply(self, x) }
}
enum Val { case int(Int), fn((Val) throws -> Val) }
enum Fault: Error { case unbound(name: String), type }
func eval(_ e: Expr, _ env: [String: Val] = [:]) throws -> Val {
    switch e {
    case .num(let n): return .int(n)
    case .name(let n):
        guard let v = env[n] else { throw Fault.unbound(name: n) }
        return v
    case let .bin(a, op, b):
        guard case let (.int(x), .int(y)) = try (eval(a, env), eval(b, env)) else { throw Fault.type }
        return .int(op.f(x, y))
    case let .lambda(p, body): return .fn { try eval(body, env.merging([p: $0]) { $1 }) }
    case let .apply(f, x):
        if case .fn(let g) = try eval(f, env) { return try g(eval(x, env)) }
        throw Fault.type
    case let .cond(c, then: a, else: b):
        if case .int(0) = try eval(c, env) { return try eval(b, env) } else { return try eval(a, env) }
    }
}
let square = Expr.lambda("x", "x" * "x" + 1)
let sum: Expr = 1 + 2 * 3
for e in [square(4), sum, .cond(1 - 1, then: "y", else: square(sum)), "z", sum(2)] {
    do { print(try eval(e)) } catch { print(error) }
}
func simplify(_ e: Expr) -> Expr {
    switch e {
    case .bin(.num(0), .add, let x), .bin(let x, .add, .num(0)), .bin(let x, .mul, .num(1)): simplify(x)
    default: e
    }
}
print(simplify(0 + "q" * 1))
