import FoundationEssentials
internal import StoryboxText

/// A date and a time of day. It is always in UTC, so that a story looks the same everywhere.
package struct Moment: Hashable, Sendable {
    /// How fully a date or a time is written. The raw values are those of ICU's `UDateFormatStyle`.
    package enum Style: Int32, CaseIterable, Sendable {
        case none = -1
        case full, long, medium, short
    }

    package enum Unit: Sendable {
        case year, month, day, hour, minute
    }

    /// 15 June 2024, 09:41. It stands for the present, which would change every snapshot.
    package static let sample: Moment = Moment(date: Date(timeIntervalSince1970: 1_718_444_460))

    /// About 6,000 years either side of 1970, which keeps a calendar's arithmetic far from overflow.
    private static let farthestSeconds: Double = 2e11

    package let date: Date

    private init(date: Date) {
        self.date = date
    }

    /// Fails for a date that is too far from the present to be written.
    package init?(_ date: Date) {
        guard abs(date.timeIntervalSince1970) < Self.farthestSeconds else { return nil }
        self.date = date
    }

    /// Reads `2024-06-15`, `2024-06-15T09:41` or `2024-06-15T09:41:00Z`, or seconds since 1970.
    package init?(_ text: String) {
        let written = text.trimmed
        let found = Double(written).map(Date.init(timeIntervalSince1970:)) ?? Self.date(iso8601: written)
        guard let found, abs(found.timeIntervalSince1970) < Self.farthestSeconds else { return nil }
        date = found
    }

    private static func date(iso8601 text: String) -> Date? {
        guard text.wholeMatch(of: /\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:?\d\d)?)?/) != nil else { return nil }
        // Foundation needs the time, its seconds and its zone, so whichever of those are left out are supplied.
        let endings = ["", "Z", ":00Z", "T00:00:00Z"]
        return endings.firstResult { try? Date(text + $0, strategy: .iso8601) }
    }

    /// The Gregorian calendar, in UTC.
    package static var calendar: Calendar {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }

    package func adding(_ count: Int, _ unit: Unit) -> Moment {
        let calendar = Self.calendar
        let component: Calendar.Component =
            switch unit {
            case .year: .year
            case .month: .month
            case .day: .day
            case .hour: .hour
            case .minute: .minute
            }
        return Moment(date: calendar.date(byAdding: component, value: count, to: date) ?? date)
    }

    /// - Parameter pattern: Such as `d MMM`. It replaces the styles, unless it is empty.
    package func written(in locale: String, date day: Style = .none, time: Style = .none, pattern: String = "")
        -> String
    {
        guard day != .none || time != .none || !pattern.isEmpty else { return "" }
        let text = String(capacity: 48) { buffer, capacity in
            sb_format_date(
                locale.withWesternDigits, date.timeIntervalSince1970, day.rawValue, time.rawValue,
                pattern.zeroTerminatedUTF16, buffer, capacity)
        }
        return text?.withCommonSpaces ?? ""
    }

    /// How a locale writes the fields that `skeleton` names: `yMMMMd` gives `d. MMMM y` in German.
    package static func pattern(for skeleton: String, in locale: String) -> String {
        String(capacity: 32) { sb_date_pattern(locale, skeleton.zeroTerminatedUTF16, $0, $1) } ?? skeleton
    }
}
