// Tuples convert their labels, destructure, compare in order and are values.
func bounds(of values: [Int]) -> (min: Int, max: Int)? {
    guard let low = values.min(), let high = values.max() else { return nil }
    return (low, high)
}
if let found = bounds(of: [3, 9, 1]) { print(found, found.max, found.0) }
print(bounds(of: []) as Any)
var (a, b) = (0, 1)
for _ in 1...10 { (a, b) = (b, a + b) }
print(a, b)
let (name, (x, _)) = ("origin", (1.5, 2.5))
print(name, x)
typealias Point = (x: Double, y: Double)
var point: Point = (1, 2)
let saved = point
point.y *= 3
print(point, saved)
print((1, "b") < (2, "a"), (1, "b") < (1, "a"), (1, 2, 3) == (1, 2, 3))
let rows: [(id: Int, name: String)] = [(2, "b"), (1, "a")]
print(rows.sorted { $0.id < $1.id }, ())
