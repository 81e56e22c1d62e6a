// A DateFormatter's styles and templates take their order and words from the locale.
import Foundation

extension DateFormatter {
    convenience init(locale: String, date: Style = .none, time: Style = .none) {
        self.init()
        self.locale = Locale(identifier: locale)
        timeZone = .gmt
        dateStyle = date
        timeStyle = time
    }
}
func show(_ text: String) { print(text.replacingOccurrences(of: "\u{202F}", with: " ")) }
let date = Date(timeIntervalSince1970: 1_709_647_629)
for locale in ["en_US", "de_DE"] {
    for style in [DateFormatter.Style.short, .medium, .long, .full] {
        show(DateFormatter(locale: locale, date: style).string(from: date))
    }
    show(DateFormatter(locale: locale, time: .short).string(from: date))
    let templated = DateFormatter(locale: locale)
    templated.setLocalizedDateFormatFromTemplate("MMMMd")
    show(templated.string(from: date))
}
