import FoundationEssentials
import StoryboxEvaluator
import StoryboxSupport

/// The private members of `Locale` by which the formatters, which are written in Swift, reach ICU.
enum LocaleFormatting: LibraryPart {
    static var declarations: [NativeDeclaration] { [NativeDeclaration("extension Locale") { dates + others }] }

    private static var dates: [NativeMember] {
        [
            .method("private func write(_ date: Date, pattern: String, in zone: TimeZone) -> String") {
                (locale: LocaleData, date: Date, pattern: String, zone: ZoneData) in
                ICUDateFormat(pattern: pattern, locale: locale, zone: zone)?.string(from: date) ?? ""
            },
            .method("private func readDate(_ text: String, pattern: String, in zone: TimeZone) -> Date?") {
                (locale: LocaleData, text: String, pattern: String, zone: ZoneData) in
                ICUDateFormat(pattern: pattern, locale: locale, zone: zone)?.date(from: text)
            },
            .method("private func datePattern(for skeleton: String) -> String") {
                (locale: LocaleData, skeleton: String) in
                ICUDateFormat.pattern(for: skeleton, in: locale)
            },
            .method("private func datePattern(dateStyle: UInt, timeStyle: UInt) -> String") {
                (locale: LocaleData, date: Int, time: Int) -> String in
                let format = ICUDateFormat(date: style(date), time: style(time), locale: locale, zone: .gmt)
                return ICUDateFormat.asOnAppleSystems(format?.pattern ?? "", in: locale)
            },
            .method("private func write(from start: Date, to end: Date, skeleton: String, in zone: TimeZone) -> String")
            {
                (locale: LocaleData, start: Date, end: Date, skeleton: String, zone: ZoneData) in
                ICUDateFormat.interval(from: start, to: end, skeleton: skeleton, locale: locale, zone: zone) ?? ""
            },
            .method("private func write(relative count: Int, unit: Int, width: Int, isNamed: Bool) -> String") {
                (locale: LocaleData, count: Int, unit: Int, width: Int, isNamed: Bool) in
                locale.relativeTime(count, unit: unit, width: width, isNamed: isNamed) ?? ""
            },
        ]
    }

    private static var others: [NativeMember] {
        [
            .method("private func write(_ number: Any, skeleton: String) -> String") {
                (locale: LocaleData, number: DecimalDigits, skeleton: String) in
                // A currency's code may not be valid, and then the number is still worth showing.
                locale.number(number.text, skeleton: skeleton) ?? locale.number(number.text, skeleton: "")
                    ?? number.text
            },
            .method("private func write(list items: [String], type: Int, width: Int) -> String") {
                (locale: LocaleData, items: [String], type: Int, width: Int) in
                locale.list(of: items, type: type, width: width) ?? ""
            },
        ]
    }

    /// From the raw value of a `DateFormatter.Style`.
    private static func style(_ rawValue: Int) -> Moment.Style {
        let styles: [Moment.Style] = [.none, .short, .medium, .long, .full]
        return styles.indices.contains(rawValue) ? styles[rawValue] : .none
    }
}
