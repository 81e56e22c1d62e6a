// Each integer type has its own bounds, and converts by clamping, truncating or failing.
print(Int8.min, Int8.max, UInt8.max, Int16.min, UInt16.max)
print(Int32.max, UInt32.max, Int64.min, UInt64.max, UInt.max)
print(Int8.bitWidth, UInt.bitWidth, UInt16.isSigned)
let large = 300
print(UInt8(clamping: large), UInt8(truncatingIfNeeded: large), UInt8(exactly: large) as Any, UInt8(clamping: -5))
print(Int8(bitPattern: 200), UInt8(bitPattern: -1), Int8(truncatingIfNeeded: 130))
let small: Int8 = -100
print(Int(small) * 100, small.magnitude, type(of: small.magnitude), small / 3, small < large)
let bytes: [UInt8] = [200, 100]
print(bytes.map(Int.init).reduce(0, +), bytes.max() ?? 0, type(of: bytes[0] / 2), Double(bytes[0]) / 255)
let identifier: Int64 = 1 << 40
print(identifier, Int32(exactly: identifier) == nil, UInt64.max / 2 + 1)
