// zip stops at the shorter side, and enumerated counts from zero whatever the indices are.
let names = ["a", "b", "c"]
for (number, name) in zip(1..., names) { print(number, name) }
print(Array(zip(names, [true, false])))
print(Array(names.enumerated()))
for (offset, name) in names.enumerated().reversed() { print(offset, name) }
for (offset, name) in names.reversed().enumerated() { print(offset, name) }
let tail = names.dropFirst()
print(tail.enumerated().map { $0.offset }, zip(tail.indices, tail).map { $0.0 })
let readings = [1, 4, 9, 16]
print(zip(readings, readings.dropFirst()).map { $1 - $0 })
print(readings.enumerated().filter { $0.offset % 2 == 1 }.map(\.element))
print(readings.enumerated().max { $0.element < $1.element }?.offset ?? -1)
