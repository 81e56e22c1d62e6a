// Dates with times, intervals and symbols follow the locale.
import Foundation

func show(_ texts: String...) { print(texts.map { String($0.map { $0.isWhitespace ? " " : $0 }) }) }
let date = Date(timeIntervalSince1970: 1_709_647_629)
for identifier in ["en_US", "en_GB", "de_DE"] {
    let locale = Locale(identifier: identifier)
    let style = Date.FormatStyle(locale: locale, timeZone: .gmt)
    show(
        style.format(date),
        Date.FormatStyle(date: .abbreviated, time: .shortened, locale: locale, timeZone: .gmt).format(date))
    show(Date.FormatStyle(date: .complete, time: .standard, locale: locale, timeZone: .gmt).format(date))
    show(
        date.formatted(style.weekday().hour()), date.formatted(style.month(.wide).year()),
        date.formatted(style.month().day().hour().minute()))
    let formatter = DateFormatter()
    formatter.locale = locale
    formatter.timeZone = .gmt
    formatter.dateStyle = .medium
    formatter.timeStyle = .short
    show(formatter.string(from: date), formatter.monthSymbols[2], formatter.shortWeekdaySymbols[1], formatter.pmSymbol)
}
