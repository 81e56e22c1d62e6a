import FoundationEssentials
internal import StoryboxLocales
import StoryboxSupport

/// One of ICU's date formats, which can be run both ways.
final class ICUDateFormat {
    /// Finding a pattern takes far longer than using it. These are by a locale's name and a skeleton.
    private static let patterns = Cache<[String], String>()
    private static let longestSkeleton = 64

    private let handle: UnsafeMutableRawPointer

    /// - Parameter pattern: Such as `d MMM`. It replaces the styles, unless it is empty.
    init?(
        pattern: String = "", date: Moment.Style = .none, time: Moment.Style = .none, locale: LocaleData, zone: ZoneData
    ) {
        guard !pattern.isEmpty || date != .none || time != .none,
            let handle = sb_date_open(
                locale.icuName, zone.identifier.zeroTerminatedUTF16, date.rawValue, time.rawValue,
                pattern.zeroTerminatedUTF16)
        else { return nil }
        self.handle = handle
    }

    deinit { sb_date_close(handle) }

    var pattern: String? { String(capacity: 32) { sb_date_format_pattern(handle, $0, $1) } }

    func string(from date: Date) -> String? {
        guard date.isWithinCalendars else { return nil }
        return String(capacity: 48) { sb_date_format(handle, date.timeIntervalSince1970, $0, $1) }
    }

    func date(from text: String) -> Date? {
        var seconds = 0.0
        let isDate = sb_date_parse(handle, text.zeroTerminatedUTF16, Int32(clamping: text.utf16.count), &seconds)
        return isDate ? Date(timeIntervalSince1970: seconds) : nil
    }

    /// How a locale writes the fields that a skeleton names: `yMMMMd` gives `d. MMMM y` in German.
    static func pattern(for skeleton: String, in locale: LocaleData) -> String {
        let skeleton = String(skeleton.prefix(longestSkeleton))
        return patterns.value(for: [locale.icuName, skeleton]) {
            let pattern = String(capacity: 32) {
                sb_exact_date_pattern(locale.icuName, skeleton.zeroTerminatedUTF16, $0, $1)
            }
            return asOnAppleSystems(pattern ?? skeleton, in: locale)
        }
    }

    /// In English, Apple puts "at" between a date that names its month and a time. ICU's own data has a comma.
    static func asOnAppleSystems(_ pattern: String, in locale: LocaleData) -> String {
        guard locale.language == "en", pattern.contains("MMM") else { return pattern }
        return pattern.replacing(", h", with: " 'at' h").replacing(", H", with: " 'at' H")
    }

    /// Such as "3–5 March".
    static func interval(from start: Date, to end: Date, skeleton: String, locale: LocaleData, zone: ZoneData)
        -> String?
    {
        guard start.isWithinCalendars, end.isWithinCalendars, skeleton.count <= longestSkeleton else { return nil }
        return String(capacity: 64) { buffer, capacity in
            sb_format_interval(
                locale.icuName, zone.identifier.zeroTerminatedUTF16, skeleton.zeroTerminatedUTF16,
                start.timeIntervalSince1970, end.timeIntervalSince1970, buffer, capacity)
        }
    }
}
