// A type with literals, arithmetic and strides works wherever a number does.
protocol Unit {
    static var symbol: String { get }
    static var factor: Double { get }
}
enum Meter: Unit {
    static let symbol = "m"
    static let factor = 1.0
}
enum Foot: Unit {
    static let symbol = "ft"
    static let factor = 0.25
}
struct Length<U: Unit>: AdditiveArithmetic, Comparable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral,
    CustomStringConvertible, Strideable
{
    var value: Double
    init(_ v: Double) { value = v }
    init(floatLiteral v: Double) { value = v }
    init(integerLiteral v: Int) { value = Double(v) }
    static func + (a: Self, b: Self) -> Self { Self(a.value + b.value) }
    static func - (a: Self, b: Self) -> Self { Self(a.value - b.value) }
    func distance(to o: Self) -> Double { o.value - value }
    func advanced(by n: Double) -> Self { Self(value + n) }
    func converted<V>(to _: V.Type = V.self) -> Length<V> { .init(value * U.factor / V.factor) }
    var description: String { "\(value)\(U.symbol)" }
}
var a: Length<Meter> = 2
a += 1.5
a -= .zero
let f: Length<Foot> = a.converted()
print(
    a, f, a + 1, a > 3, a.converted(to: Foot.self) == f, [a, 1, 0.5].sorted(), [a, a].reduce(.zero, +),
    Array(stride(from: a, to: 5, by: 1)))
struct Vec { var x = 0.0, y = 0.0 }
extension Vec {
    static func * (v: Vec, k: Double) -> Vec { Vec(x: v.x * k, y: v.y * k) }
    static func *= (v: inout Vec, k: Double) { v = v * k }
}
infix operator • : MultiplicationPrecedence
infix operator ** : BitwiseShiftPrecedence
postfix operator %
prefix operator √
func • (a: Vec, b: Vec) -> Double { a.x * b.x + a.y * b.y }
func ** <T: Numeric>(a: T, n: Int) -> T { (0..<n).reduce(1) { r, _ in r * a } }
postfix func % (n: Double) -> Double { n / 100 }
prefix func √ (n: Double) -> Double { n.squareRoot() }
var v = Vec(x: 3 / 2, y: 2)
v *= 2
print(v, √(v • v), 2 ** 3 + 1, 1.5 ** 2, 50%, v * 2 • Vec(y: 1))
