// Literals inside generic code take the type argument's type.
func square<Number: Numeric>(_ value: Number) -> Number { value * value }
func mean<Number: BinaryFloatingPoint>(_ values: [Number]) -> Number { values.reduce(0, +) / Number(values.count) }
func half<Number: FloatingPoint>(of type: Number.Type) -> Number { 1 / 2 }
func digits<Number: BinaryInteger>(_ value: Number) -> [Number] {
    value < 10 ? [value] : digits(value / 10) + [value % 10]
}
func larger<Value: Comparable>(_ a: Value, _ b: Value) -> Value { a > b ? a : b }
extension Sequence where Element: Numeric {
    var product: Element { reduce(1, *) }
}
print(square(3), square(1.5), square(UInt8(15)))
print(mean([1, 2]), mean([Float(1), 1, 2]), half(of: Double.self))
print(digits(UInt16(409)), type(of: digits(Int8(1))))
print(larger(3, 2.5), larger("a", "b"))
print([2, 3].product, [Double]().product, (1...5).product)
