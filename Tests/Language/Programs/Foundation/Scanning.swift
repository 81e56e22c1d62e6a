// A scanner reads numbers and words in turn, as the initialisers of hex colours do.
import Foundation

func channels(of hex: String) -> [UInt64]? {
    var value: UInt64 = 0
    let digits = hex.trimmingCharacters(in: CharacterSet.alphanumerics.inverted)
    guard Scanner(string: digits).scanHexInt64(&value) else { return nil }
    return [value >> 16, value >> 8 & 0xFF, value & 0xFF]
}
print(channels(of: "#FF8001") as Any, channels(of: "0x00ff10") as Any, channels(of: "zz") as Any)
let scanner = Scanner(string: "width: 12.5 x 3")
print(scanner.scanUpToString(":") as Any, scanner.scanString(":") as Any)
print(scanner.scanDouble() as Any, scanner.scanInt() as Any, scanner.scanCharacter() as Any)
print(scanner.scanInt() as Any, scanner.isAtEnd)
