// A formatter's symbols, digits and affixes can each be replaced.
import Foundation

extension NumberFormatter {
    static func english(_ configure: (NumberFormatter) -> Void) -> NumberFormatter {
        let formatter = NumberFormatter()
        formatter.locale = Locale(identifier: "en_US")
        configure(formatter)
        return formatter
    }
}
func show(_ value: Double, _ configure: (NumberFormatter) -> Void) {
    let text = NumberFormatter.english(configure).string(from: value as NSNumber) ?? "nil"
    print(String(text.map { $0.isWhitespace ? " " : $0 }))
}
show(1234.567) { _ in }
show(1234.567) { $0.maximumFractionDigits = 1 }
show(7) { $0.minimumIntegerDigits = 3 }
show(1234.5) {
    $0.numberStyle = .currency
    $0.currencyCode = "EUR"
}
show(1234.5) {
    $0.numberStyle = .currency
    $0.currencySymbol = "¥"
    $0.minimumFractionDigits = 0
    $0.maximumFractionDigits = 0
}
show(1_234_567.5) {
    $0.numberStyle = .decimal
    $0.groupingSeparator = " "
    $0.decimalSeparator = ","
}
show(3) {
    $0.numberStyle = .decimal
    $0.positivePrefix = "+"
    $0.positiveSuffix = " kg"
}
show(0.012345) {
    $0.usesSignificantDigits = true
    $0.maximumSignificantDigits = 2
}
show(1234.5) { $0.numberStyle = .scientific }
show(1234.5) { $0.positiveFormat = "#,##0.00" }
show(2.5) { $0.roundingMode = .halfUp }
print(NumberFormatter.english { $0.numberStyle = .decimal }.maximumFractionDigits)
print(NumberFormatter.english { $0.numberStyle = .currency }.number(from: "$1,200.50")?.doubleValue as Any)
