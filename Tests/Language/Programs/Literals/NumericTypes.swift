// A numeric literal takes its type from the whole expression around it.
let whole = 7 / 2
let exact: Double = 7 / 2
let mixed = 7 / 2 + 0.5
let scale = 2.0
print(whole, exact, mixed, 1 / 4 * scale, Double(7 / whole), 7 / 2 as Double)
let weights = [1: 1, 2: 0.5]
print([1, 2.5], weights[1] as Any, (1, 2) as (Double, Int))
let single: Float = 1 / 3
let byte: UInt8 = 200
print(single, single * 3, byte / 3, type(of: byte + 1), ~byte)
var offset = 0.0
offset = 3
offset += 1 / 2
print(offset, -offset, offset > 3, min(offset, 1), (1 + 2) * (3 - 1) / scale)
func third() -> Double { 1 / 3 }
let compute: () -> Double = { 3 / 4 }
print(third(), compute())
print(0xff, 0b101, 0o17, 1_000_000, 1e3, 2.5e-3, 0x1p4)
