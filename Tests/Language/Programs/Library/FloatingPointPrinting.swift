// A floating-point number prints the shortest digits that tell it apart in its own type.
print(0.1 + 0.2, 1.0 / 3, 100.0, -0.0, 2.50)
print(1e15, 1e16, 123_456_789_012_345_678.0, 0.0001, 0.00001, 1.5e-10)
let single: Float = 0.1
print(single, single + 0.2, Double(single), Float(1.0 / 3), Float(16_777_217.0), Float.pi, Double.pi)
print([single, 2], "\(single * 3)", Optional(single) as Any)
print(Double.greatestFiniteMagnitude, Double.leastNonzeroMagnitude, Double.ulpOfOne, 1.0.nextUp)
var total: Float = 0
for _ in 1...10 { total += 0.1 }
print(total, total == 1)
