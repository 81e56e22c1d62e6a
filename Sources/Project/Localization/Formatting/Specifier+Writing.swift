import StoryboxPlatform
import StoryboxSupport

/// How a specifier writes its argument. Decimal numbers take the locale's separators, and C writes the other numbers.
extension Specifier {
    /// printf's number of decimals where a specifier gives none.
    private static let defaultPrecision = 6

    /// An argument of the wrong kind is written as it is.
    func writing(_ argument: FormatArgument, locale: String) -> String {
        numeral(for: argument, locale: locale) ?? padded(text(for: argument))
    }

    /// Nil unless this is a specifier of numbers, and the argument is a number that it can write.
    private func numeral(for argument: FormatArgument, locale: String) -> String? {
        guard case .letter(let letter) = conversion, let number = argument.number, number.isFinite else { return nil }
        let format = PrintfFormat(
            flags: flags, width: UInt8(clamping: width), precision: precision.map(UInt8.init(clamping:)))
        switch letter {
        case "d", "D", "i":
            return argument.integer.map { signed(digits(of: $0, locale: locale)) }
        case "u", "U":
            return argument.integer.map { padded(number: digits(of: unsigned($0), locale: locale)) }
        case "x", "X", "o", "O":
            return argument.integer.flatMap { format.text(of: unsigned($0), conversion: letter == "O" ? "o" : letter) }
        case "f" where locale != String.plainLocale, "F" where locale != String.plainLocale:
            return signed(decimals(of: number, locale: locale))
        default:
            return format.text(of: number, conversion: letter)
        }
    }

    /// As in C, a negative number wraps round at the size of its type.
    private func unsigned(_ integer: Int) -> UInt64 {
        integer < 0 ? UInt64(truncatingIfNeeded: integer) & (UInt64.max >> (64 - bits)) : UInt64(integer)
    }

    private func digits(of integer: some FixedWidthInteger, locale: String) -> String {
        if integer == 0, precision == 0 { return "" }
        // A number with leading zeros, such as the minutes of `%02d`, has no separators.
        guard precision ?? 0 > 0 || padsWithZeros else { return integer.written(in: locale, decimals: 0) }
        return Self.addingZeros(to: String(integer), toCount: (precision ?? 0) + (integer < 0 ? 1 : 0))
    }

    private func decimals(of number: Double, locale: String) -> String {
        let text = number.written(in: locale, decimals: precision ?? Self.defaultPrecision)
        guard precision == 0, flags.contains("#") else { return text }
        let separator = 0.5.written(in: locale, decimals: 1).filter { !$0.isNumber }
        return text + separator
    }

    /// For an integer, a precision replaces the flag `0`.
    private var padsWithZeros: Bool {
        flags.contains("0") && !flags.contains("-") && width > 0 && !(isDecimalInteger && precision != nil)
    }

    private func signed(_ numeral: String) -> String {
        let hasSign = numeral.first.map { !$0.isNumber } ?? false
        let plus = ["+", " "].first(where: flags.contains).map(String.init) ?? ""
        return padded(number: hasSign ? numeral : plus + numeral)
    }

    private func padded(number: String) -> String {
        padsWithZeros ? Self.addingZeros(to: number, toCount: width) : padded(number)
    }

    /// The zeros go after the sign.
    private static func addingZeros(to numeral: String, toCount count: Int) -> String {
        let sign = numeral.prefix { !$0.isNumber }
        return sign + String(repeating: "0", count: max(0, count - numeral.count)) + numeral.dropFirst(sign.count)
    }

    private func text(for argument: FormatArgument) -> String {
        if hasLetter(in: "cC"), let code = argument.integer.flatMap(UInt32.init(exactly:)),
            let character = Unicode.Scalar(code)
        {
            return String(character)
        }
        if hasLetter(in: "sS"), let precision { return String(argument.text.prefix(precision)) }
        return argument.text
    }

    private func padded(_ text: String) -> String {
        let padding = String(repeating: " ", count: max(0, width - text.count))
        return flags.contains("-") ? text + padding : padding + text
    }
}
