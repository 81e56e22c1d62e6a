// A program's own format styles wrap and extend the built-in ones.
import Foundation

struct Ordinal: FormatStyle {
    var locale = Locale(identifier: "en_US")
    func format(_ value: Int) -> String {
        let formatter = NumberFormatter()
        formatter.locale = locale
        formatter.numberStyle = .ordinal
        return formatter.string(from: NSNumber(integerLiteral: value)) ?? "\(value)"
    }
}
extension FormatStyle where Self == Ordinal { static var ordinal: Self { .init() } }
extension FormatStyle where Self == FloatingPointFormatStyle<Double> {
    static var rating: Self { .number.precision(.fractionLength(1)).locale(Locale(identifier: "en_US")) }
}
extension FormatStyle where Self == Date.FormatStyle {
    static var birthday: Date.FormatStyle {
        var style = Date.FormatStyle.dateTime.month(.wide).day()
        style.timeZone = .gmt
        return style.locale(Locale(identifier: "en_US"))
    }
}
func label<Style: FormatStyle>(_ value: Style.FormatInput, format: Style) -> String where Style.FormatOutput == String {
    "[\(format.format(value))]"
}
print(3.formatted(.ordinal), 4.26.formatted(.rating), label(11, format: .ordinal), label(2.0, format: .rating))
print(
    Date(timeIntervalSince1970: 0).formatted(.birthday),
    label(5, format: IntegerFormatStyle<Int>.Percent(locale: Locale(identifier: "en_US"))))
