// Numbers are formatted by chains of styles: precision, sign, notation, percent and currency.
import Foundation

let english = Locale(identifier: "en_US")
let german = Locale(identifier: "de_DE")
func show(_ texts: String...) { print(texts.map { String($0.map { $0.isWhitespace ? " " : $0 }) }) }
let value = 12345.678
show(value.formatted(.number.locale(english)), value.formatted(.number.locale(german)))
show(value.formatted(.number.precision(.fractionLength(1)).locale(english)))
show(2.0.formatted(.number.precision(.fractionLength(0...2)).sign(strategy: .always()).locale(english)))
show(value.formatted(.number.precision(.significantDigits(2)).grouping(.never).locale(english)))
show(1_250_000.formatted(.number.notation(.compactName).locale(english)), 1000.formatted(.number.locale(english)))
show(7.formatted(.number.precision(.integerLength(3)).locale(english)))
show(0.256.formatted(.percent.locale(english)), 25.formatted(.percent.locale(german)))
show(value.formatted(.currency(code: "USD").locale(english)), value.formatted(.currency(code: "EUR").locale(german)))
show(500.formatted(.currency(code: "JPY").locale(english)))
print(try Double("1.234,5", format: .number.locale(german)))
