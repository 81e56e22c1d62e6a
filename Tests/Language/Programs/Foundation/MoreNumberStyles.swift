// Styles round, abbreviate and show signs and currencies in several ways.
import Foundation

func show(_ texts: String...) { print(texts.map { String($0.map { $0.isWhitespace ? " " : $0 }) }) }
let english = Locale(identifier: "en_US")
let number = FloatingPointFormatStyle<Double>(locale: english)
show(
    number.format(1234.56789012), number.format(.infinity), number.format(.nan), number.format(-0.0),
    number.format(1e21))
show(number.rounded(rule: .up, increment: 0.5).format(1.2), number.precision(.fractionLength(0)).format(2.5))
show(number.notation(.scientific).format(12_345), number.precision(.fractionLength(...2)).format(1.239))
show(number.precision(.fractionLength(2...)).format(1), number.precision(.significantDigits(1...3)).format(0.012345))
show(number.precision(.integerAndFractionLength(integer: 2, fraction: 1)).format(3.14), number.scale(100).format(0.5))
let dollars: Decimal.FormatStyle.Currency = .currency(code: "USD").locale(english)
show(dollars.format(-5), dollars.presentation(.isoCode).format(5), dollars.presentation(.fullName).format(2))
show(dollars.sign(strategy: .accounting).format(-5), dollars.precision(.fractionLength(0)).format(1999.5))
show(Float(0.1).formatted(.number.locale(english)), UInt8(200).formatted(.number.locale(english)))
show(
    0.5.formatted(.percent.precision(.fractionLength(1)).locale(english)),
    Decimal(0.25).formatted(.percent.locale(english)))
show(
    999.formatted(.number.notation(.compactName).locale(english)),
    15_400.formatted(.number.notation(.compactName).locale(english)))
show(
    1_234_567.formatted(.number.locale(Locale(identifier: "en_IN"))),
    1234.5.formatted(.currency(code: "EUR").locale(Locale(identifier: "fr_FR"))))
print(try Int("1,234", format: .number.locale(english)), try Decimal("12.5", format: .number.locale(english)))
