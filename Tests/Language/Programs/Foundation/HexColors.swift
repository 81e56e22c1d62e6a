// A colour is read from and written as hexadecimal digits.
import Foundation

struct RGBA: CustomStringConvertible {
    var red, green, blue: CGFloat
    var alpha: CGFloat = 1
    init?(hex: String) {
        var text = hex.trimmingCharacters(in: .whitespacesAndNewlines).uppercased()
        if text.hasPrefix("#") { text.remove(at: text.startIndex) }
        if text.count == 3 { text = text.map { "\($0)\($0)" }.joined() }
        var value: UInt64 = 0
        guard Scanner(string: text).scanHexInt64(&value), text.count == 6 else { return nil }
        red = CGFloat((value & 0xFF0000) >> 16) / 255
        green = CGFloat((value & 0x00FF00) >> 8) / 255.0
        blue = CGFloat(value & 0x0000FF) / 255
    }
    var luminance: CGFloat {
        let linear = [red, green, blue].map { $0 <= 0.03928 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }
    var description: String {
        String(format: "#%02X%02X%02X", Int(red * 255), Int(round(green * 255)), lroundf(Float(blue) * 255))
    }
}
for hex in ["#1a2B3c", " f80 ", "nope"] {
    guard let color = RGBA(hex: hex) else {
        print("invalid")
        continue
    }
    print(color, String(format: "%.3f", color.luminance))
}
