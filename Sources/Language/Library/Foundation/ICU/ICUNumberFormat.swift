internal import StoryboxLocales
import StoryboxSupport

/// One of ICU's number formats, which can be adjusted, asked about itself, and run both ways.
final class ICUNumberFormat {
    /// The raw values are those of ICU's `UNumberFormatSymbol`.
    enum Symbol: Int32, CaseIterable {
        case decimalSeparator, groupingSeparator
        case percentSymbol = 3
        case minusSign = 6
        case plusSign, currencySymbol, internationalCurrencySymbol, currencyDecimalSeparator
        case currencyGroupingSeparator = 17
    }

    /// The raw values are those of ICU's `UNumberFormatTextAttribute`.
    enum Text: Int32, CaseIterable {
        case positivePrefix, positiveSuffix, negativePrefix, negativeSuffix
        case currencyCode = 5
    }

    private let handle: UnsafeMutableRawPointer

    init?(_ style: NumberFormat.Style, locale: LocaleData) {
        guard let handle = sb_number_open(locale.icuName, style.rawValue) else { return nil }
        self.handle = handle
    }

    deinit { sb_number_close(handle) }

    subscript(attribute: NumberFormat.Attribute) -> Int {
        get { Int(sb_number_attribute(handle, attribute.rawValue)) }
        set { sb_number_set_attribute(handle, attribute.rawValue, Int32(clamping: newValue)) }
    }

    subscript(symbol: Symbol) -> String {
        get { String(capacity: 8) { sb_number_symbol(handle, symbol.rawValue, $0, $1) } ?? "" }
        set { sb_number_set_symbol(handle, symbol.rawValue, newValue.zeroTerminatedUTF16) }
    }

    subscript(attribute: Text) -> String {
        get { String(capacity: 8) { sb_number_text(handle, attribute.rawValue, $0, $1) } ?? "" }
        set { sb_number_set_text(handle, attribute.rawValue, newValue.zeroTerminatedUTF16) }
    }

    var pattern: String { String(capacity: 16) { sb_number_pattern(handle, $0, $1) } ?? "" }

    func setPattern(_ pattern: String) { sb_number_set_pattern(handle, pattern.zeroTerminatedUTF16) }

    /// - Parameter digits: The number in decimal digits.
    func string(from digits: String) -> String? { String(capacity: 32) { sb_number_format(handle, digits, $0, $1) } }

    func number(from text: String) -> Double? {
        var number = 0.0
        let isNumber = sb_number_parse(handle, text.zeroTerminatedUTF16, Int32(clamping: text.utf16.count), &number)
        return isNumber ? number : nil
    }
}
