// Shifts and masks take a colour apart and put it together.
let hex: UInt32 = 0xFF80_40C0
let channels = [24, 16, 8, 0].map { (hex >> $0) & 0xFF }
print(channels, Double((hex & 0x00FF_0000) >> 16) / 255)
print(String(channels.reduce(0) { $0 << 8 | $1 }, radix: 16))
let mask: UInt8 = 0b1010_0001
print(~mask, mask << 1, mask >> 4, mask ^ 0xFF, mask << 8, mask &<< 9)
print(-16 >> 2, 1 << -1, 8 >> -1, ~0, Int8(1) << 7)
print(mask.nonzeroBitCount, mask.leadingZeroBitCount, 8.trailingZeroBitCount, UInt16(0x1234).byteSwapped)
var flags = 0
flags |= 1 << 3
flags ^= 0b11
flags &= ~1
print(flags)
