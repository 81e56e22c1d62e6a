// A stride counts up or down by any step, in the type of its bounds.
print(Array(stride(from: 0, to: 10, by: 5)), Array(stride(from: 0, through: 10, by: 5)))
print(Array(stride(from: 3, to: 0, by: -1)), Array(stride(from: 0, to: 3, by: -1)))
print(Array(stride(from: 0, through: 1, by: 0.25)))
print(stride(from: 0.0, to: 0.5, by: 0.1).map { $0 })
let width = 90.0
for x in stride(from: 0, to: width, by: 40) { print(x / 80) }
for angle in stride(from: 0, to: Double.pi, by: .pi / 2) { print(angle) }
print(Array(stride(from: 1, through: 7, by: 3).reversed()), stride(from: 1, to: 100, by: 2).reduce(0, +))
print(3.distance(to: 10), 3.advanced(by: -5), 1.5.advanced(by: 1))
