// Ranges of each kind test, clamp, count and print.
let open = 2..<6
let closed = 2...6
print(open, closed, open.count, closed.count, open.last as Any, (3..<3).isEmpty)
print(open.contains(6), closed.contains(6), (5...).contains(9), (..<5).contains(5), (...5).contains(5))
print(open.overlaps(6...9), closed.overlaps(6...9), closed.clamped(to: 4...20), open.clamped(to: 8..<9))
print(Array(open.reversed()), closed.map { $0 * $0 }, Range(closed), open == 2..<6)
let unit: ClosedRange<Double> = 0...1
print(unit, unit.upperBound / 2, unit.contains(0.5), unit ~= 2, (-1.5..<0).lowerBound)
print(("a"..."f").contains("cat"), "a"..<"c")
print(Array((10...).prefix(2)), (1...).first { $0 * $0 > 50 } ?? 0, (2...).relative(to: [0, 0, 0, 0]))
print(open[3], closed.dropFirst(3).map { $0 }, [open, 0..<1])
