// Standard operators are overloaded for a type, for mixed operands and for library types.
struct Vector: AdditiveArithmetic {
    var x: Double
    var y: Double
    static let zero = Vector(x: 0, y: 0)
    static func + (a: Vector, b: Vector) -> Vector { Vector(x: a.x + b.x, y: a.y + b.y) }
    static func - (a: Vector, b: Vector) -> Vector { a + -b }
    static prefix func - (a: Vector) -> Vector { a * -1 }
    static func * (a: Vector, factor: Double) -> Vector { Vector(x: a.x * factor, y: a.y * factor) }
    static func * (factor: Double, a: Vector) -> Vector { a * factor }
    static func * (a: Vector, b: Vector) -> Double { a.x * b.x + a.y * b.y }
    static func *= (a: inout Vector, factor: Double) { a = a * factor }
}
func * (text: String, count: Int) -> String { String(repeating: text, count: count) }
var vector = Vector(x: 1, y: 2)
print(2 * vector - vector * 0.5, vector * vector)
vector += .init(x: 1, y: 1)
vector *= 2
print(vector, vector == .zero, [vector, vector].reduce(.zero, +))
print("ab" * 2 + "c", 2 * 3)
