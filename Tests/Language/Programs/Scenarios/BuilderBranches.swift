// A chain of `else if` is one balanced tree of `buildEither`s.
@resultBuilder struct Sum {
    static func buildBlock(_ xs: Double...) -> Double { xs.reduce(0, +) }
    static func buildOptional(_ x: Double?) -> Double { x ?? 0 }
    static func buildEither(first x: Double) -> Double { x }
    static func buildEither(second x: Double) -> Double { -x }
    static func buildArray(_ xs: [Double]) -> Double { xs.max() ?? 0 }
}
@Sum func calc(_ flag: Bool, _ o: Int?) -> Double {
    1.0
    0.5
    if flag { 10.0 } else if o == nil { 20.0 } else { 30.0 }
    if let o { Double(o) }
    for i in 1...3 { Double(i) * 100 }
    let k = 4.0
    k * 2
}
print(calc(true, nil), calc(false, nil), calc(false, 5))
protocol Draw { func draw() -> String }
struct Line: Draw {
    var es: [Draw]
    func draw() -> String { es.map { $0.draw() }.joined() }
}
struct Text: Draw {
    var s: String
    init(_ s: String) { self.s = s }
    func draw() -> String { s }
}
struct Caps: Draw {
    var c: Draw
    func draw() -> String { c.draw().uppercased() }
}
@resultBuilder struct DB {
    static func buildBlock(_ c: Draw...) -> Draw { Line(es: c) }
    static func buildEither(first: Draw) -> Draw { first }
    static func buildEither(second: Draw) -> Draw { second }
}
func caps(@DB c: () -> Draw) -> Draw { Caps(c: c()) }
func wrap(@DB _ c: () -> Draw) -> Draw { caps(c: c) }
struct Card {
    @DB var head: Draw
    @DB var body: (Int) -> Draw
}
let name: String? = "r"
let card = Card {
    Text("h")
    Text("i")
} body: { n in
    switch n {
    case 0: Text("zero")
    default:
        wrap {
            if let name { Text(name) } else { Text("w") }
            Text("\(n)")
        }
    }
}
print(card.head.draw(), card.body(0).draw(), card.body(2).draw())
