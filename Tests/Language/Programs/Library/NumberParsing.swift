// Text converts to a number only if all of it is one, and back in any radix.
print(["42", "-7", "+3", " 1", "1.0", "", "1_000", "99999999999999999999"].map { Int($0) })
print(["1.5", "1e3", ".5", "5.", "1,5", "inf", "0x10"].map { Double($0) })
print(UInt8("255") as Any, UInt8("256") as Any, UInt("-1") as Any, Float("0.1") as Any)
print(Int("ff", radix: 16) as Any, Int("102", radix: 2) as Any, UInt32("FF8800", radix: 16) as Any)
print(Bool("true") as Any, Bool("yes") as Any)
print(String(255, radix: 2), String(255, radix: 16, uppercase: true), String(-35, radix: 36))
print(String(1.0), String(12), String(true), 3.description, 2.50.description)
func padded(_ number: Int, to width: Int) -> String {
    let digits = String(number)
    return String(repeating: "0", count: max(0, width - digits.count)) + digits
}
print(padded(7, to: 3), padded(1234, to: 3))
