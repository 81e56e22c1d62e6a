// Wrapping operators overflow at the width of their type, and can report it.
let byte: UInt8 = 250
print(byte &+ 10, UInt8.min &- 1, byte &* 2, Int8.max &+ 1, Int.max &+ 1 == Int.min)
print(byte.addingReportingOverflow(10), Int.max.multipliedReportingOverflow(by: 2).overflow)
print(Int16.min.subtractingReportingOverflow(1))
func stableHash(_ text: String) -> UInt64 {
    text.utf8.reduce(5381) { ($0 << 5) &+ $0 &+ UInt64($1) }
}
print(stableHash("a"), stableHash("a long name that overflows sixty-four bits"), stableHash("Ada") % 7)
var state: UInt32 = 1
for _ in 1...3 {
    state &*= 1_664_525
    state &+= 1_013_904_223
    print(state)
}
