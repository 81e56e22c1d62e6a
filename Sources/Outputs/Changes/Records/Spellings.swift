import StoryboxSupport

// How records spell what is too long or too fine to be written as it is.

extension String {
    private static let longestInFull = 72

    /// A long drawing is of no use to a reader, so a hash stands for its end.
    var abridged: String {
        utf8.count > Self.longestInFull ? "\(prefix(Self.longestInFull / 3))… #\(utf8.stableHash.brief)" : self
    }

    /// The name of an app's class can be any text.
    var asWord: String {
        let isPlain = utf8.first.map { $0 >= UInt8(ascii: "A") && $0 != UInt8(ascii: "|") } == true
        return isPlain && utf8.allSatisfy { $0.isVisibleASCII && $0 != UInt8(ascii: "\"") } ? self : quoted
    }
}

extension UInt64 {
    /// Twelve hexadecimal digits of a hash.
    var brief: String { String(String(self | 1 << 63, radix: 16).suffix(12)) }
}

extension Double {
    /// With four decimals at most, for a fraction of a length: a hundredth of a screen is four points.
    var fine: String {
        // Adding zero takes the sign off a negative zero.
        let text = String((self * 1e4).rounded() / 1e4 + 0)
        return text.removingSuffix(".0") ?? text
    }
}
