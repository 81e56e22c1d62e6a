// `some` hides one type and `any` boxes several; a box opens when passed to a generic function.
protocol Shape {
    var area: Double { get }
    func scaled(by factor: Double) -> Self
}
struct Square: Shape {
    var side: Double
    var area: Double { side * side }
    func scaled(by factor: Double) -> Square { Square(side: side * factor) }
}
struct Strip: Shape {
    var area: Double
    func scaled(by factor: Double) -> Strip { Strip(area: area * factor) }
}
func unit() -> some Shape { Square(side: 1) }
func name<Kind: Shape>(of shape: Kind) -> String { "\(Kind.self)" }
func evens(upTo limit: Int) -> some Collection<Int> { (0...limit).filter { $0 % 2 == 0 } }
func total(_ values: any Sequence<Int>) -> Int { values.reduce(0, +) }
let shapes: [any Shape] = [unit(), Strip(area: 3)]
print(shapes.map { $0.scaled(by: 2).area }, shapes.map { name(of: $0) })
print(unit().scaled(by: 3), evens(upTo: 6).count, total(evens(upTo: 6)), total(1...3))
