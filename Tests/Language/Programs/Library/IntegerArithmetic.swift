// Integer division truncates towards zero, and the remainder takes the dividend's sign.
print(7 / 2, -7 / 2, 7 % -2, -7 % 3)
print(17.quotientAndRemainder(dividingBy: 5))
print(abs(-4), (-4).magnitude, (-4).signum(), 0.signum(), 9.isMultiple(of: 3), 0.isMultiple(of: 0))
print(min(3, 1, 2), max(3, 1, 2, 8), Int.zero, Int.max, Int.min)
var number = 5
number.negate()
number /= 2
print(number)
let seconds = 3_725
print(seconds / 3600, seconds % 3600 / 60, seconds % 60)
func wrapped(_ index: Int, count: Int) -> Int { (index % count + count) % count }
print((-2...4).map { wrapped($0, count: 3) })
