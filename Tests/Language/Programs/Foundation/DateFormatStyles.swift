// A date's format style shows the fields that it is asked for, in the locale's order.
import Foundation

func show(_ text: String) { print(text.replacingOccurrences(of: "\u{202F}", with: " ")) }
let date = Date(timeIntervalSince1970: 1_709_647_629)
for identifier in ["en_US", "de_DE"] {
    let locale = Locale(identifier: identifier)
    let style = Date.FormatStyle(locale: locale, timeZone: .gmt)
    show(date.formatted(style.year().month().day()))
    show(date.formatted(style.day().month(.wide).weekday(.wide)))
    show(date.formatted(style.month(.twoDigits).day(.twoDigits).year(.twoDigits)))
    show(date.formatted(style.hour().minute()))
    show(date.formatted(Date.FormatStyle(date: .long, time: .omitted, locale: locale, timeZone: .gmt)))
    show(Date.FormatStyle(date: .omitted, time: .standard, locale: locale, timeZone: .gmt).format(date))
}
