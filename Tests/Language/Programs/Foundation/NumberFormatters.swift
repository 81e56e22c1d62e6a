// A NumberFormatter follows its style, its digits and its locale, both ways.
import Foundation

func formatter(_ style: NumberFormatter.Style, _ locale: String = "en_US") -> NumberFormatter {
    let formatter = NumberFormatter()
    formatter.locale = Locale(identifier: locale)
    formatter.numberStyle = style
    return formatter
}
func show(_ text: String?) { print(text.map { String($0.map { $0.isWhitespace ? " " : $0 }) } ?? "nil") }
show(formatter(.decimal).string(from: 1_234_567.8915))
show(formatter(.decimal, "de_DE").string(from: NSNumber(value: 1234.5)))
show(formatter(.currency).string(from: -5))
show(formatter(.currency, "de_DE").string(for: 1234.5))
show(formatter(.percent).string(from: 0.256))
show(formatter(.ordinal).string(from: 22))
show(formatter(.spellOut).string(from: 42))
let custom = formatter(.decimal)
custom.maximumFractionDigits = 2
custom.usesGroupingSeparator = false
custom.roundingMode = .down
for value in [1000, 2.999] { show(custom.string(from: NSNumber(value: value))) }
let padded = formatter(.decimal)
padded.minimumFractionDigits = 2
show(padded.string(from: 7))
print(formatter(.decimal, "de_DE").number(from: "1.234,5")?.doubleValue as Any, custom.number(from: "x") == nil)
