// Each rounding rule, and conversion to an integer, treats halves and negatives in its own way.
let values = [2.5, -2.5, 3.5, 2.4, -0.4]
print(values.map { $0.rounded() })
for rule in [FloatingPointRoundingRule.up, .down, .towardZero, .awayFromZero, .toNearestOrEven] {
    print(values.map { $0.rounded(rule) })
}
print(values.map { Int($0) }, Int(exactly: 2.0) as Any, Int(exactly: 2.5) as Any, UInt8(0.999 * 255))
extension Double {
    func rounded(toNearest step: Double) -> Double { (self / step).rounded() * step }
}
print((3.14159 * 100).rounded() / 100, 7.3.rounded(toNearest: 0.5))
print(7.5.truncatingRemainder(dividingBy: 2), (-7.5).truncatingRemainder(dividingBy: 2), 7.5.remainder(dividingBy: 2))
var value = 1.5
value.round(.down)
print(value)
