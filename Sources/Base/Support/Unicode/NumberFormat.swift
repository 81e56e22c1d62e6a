internal import StoryboxText

/// One of ICU's number formats, in Western digits.
package struct NumberFormat: Sendable {
    /// The raw values are those of ICU's `UNumberFormatStyle`.
    package enum Style: Int32, Sendable {
        case decimal = 1
        case currency, percent, scientific, spellOut, ordinal
        case currencyISOCode = 10
        case currencyPlural
        case currencyAccounting = 13
    }

    /// The raw values are those of ICU's `UNumberFormatAttribute`.
    package enum Attribute: Int32, Sendable {
        case grouping = 1
        case alwaysShowsDecimalSeparator, maximumIntegerDigits, minimumIntegerDigits
        case maximumFractionDigits = 6
        case minimumFractionDigits
        case multiplier = 9
        case groupingSize, roundingMode
        case usesSignificantDigits = 16
        case minimumSignificantDigits, maximumSignificantDigits
    }

    package var style: Style
    /// Replaces the style, unless it is empty.
    package var pattern: String = ""
    /// An ISO code; empty for the locale's own currency.
    package var currency: String = ""
    package var attributes: [(name: Attribute, value: Int32)]

    package init(_ style: Style = .decimal, attributes: [(name: Attribute, value: Int32)] = []) {
        self.style = style
        self.attributes = attributes
    }

    package func string(from number: Double, in locale: String) -> String? {
        let pairs = attributes.flatMap { [$0.name.rawValue, $0.value] }
        // Only a region has a currency, so `de` must become `de_Latn_DE`.
        let regional = locale.likelySubtags.joined(separator: "_").withWesternDigits
        let text = String(capacity: 32) { buffer, capacity in
            sb_format_styled(
                regional, number, style.rawValue, pattern.zeroTerminatedUTF16, currency.zeroTerminatedUTF16, pairs,
                Int32(clamping: attributes.count), buffer, capacity)
        }
        return text?.withCommonSpaces
    }

    /// Formats by one of ICU's number skeletons. Nil if it is not valid.
    package static func string(from number: Double, skeleton: String, in locale: String) -> String? {
        let text = String(capacity: 32) { buffer, capacity in
            sb_format_skeleton(locale.withWesternDigits, number, skeleton.zeroTerminatedUTF16, buffer, capacity)
        }
        return text?.withCommonSpaces
    }
}

extension String {
    package var zeroTerminatedUTF16: [UInt16] { Array(utf16) + [0] }

    /// This locale's tag, with the keyword that asks ICU for the digits 0 to 9.
    package var withWesternDigits: String { self + "@numbers=latn" }

    /// ICU's releases disagree on where a space is narrow, and a picture must not depend on the release.
    var withCommonSpaces: String { String(map { $0 == "\u{202F}" ? "\u{A0}" : $0 }) }
}
