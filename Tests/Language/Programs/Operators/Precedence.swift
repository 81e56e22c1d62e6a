// The standard operators group as Swift says, which is not as C does.
let none: Int? = nil
let flag = true
print(1 + 2 << 3, 1 << 2 * 3, 6 & 3 + 1, 1 | 2 * 4, 6 ^ 3 & 1)
print(10 - 4 - 3, 100 / 10 / 5, 2 + 7 % 4 * 2, -7 / 2, -7 % 2)
print(true || false && false, !flag == false, 1 < 2 && flag ? "a" : "b")
print(none ?? 1 + 1, none ?? 3 > 2, Array(1 + 1..<2 * 3))
print(flag ? 1 : 2 + 10, (flag ? 1 : 2) + 10)
var value = 5
value *= 1 + 1
value -= flag ? 3 : 0
value <<= 2
value %= 5
print(value, -value - -1)
let boxed: Any = 4
print(boxed as? Int ?? 0 + 1, boxed is Int && flag)
