import FoundationEssentials
import StoryboxEvaluator

/// The compiled side of an evaluated `Calendar`.
///
/// Without its own copy of ICU, Foundation knows the Gregorian calendar but no time zone's rules. So it works in GMT on
/// what a clock in the zone shows, and ICU's offsets lead there and back.
struct ZonedCalendar {
    private static let clockUnits: [Calendar.Component] = [.hour, .minute, .second, .nanosecond]

    private var calendar = Calendar(identifier: .gregorian)
    private let zone: ZoneData

    /// It throws an unknown for a calendar that is not the Gregorian one.
    init(_ value: Value, using converter: ValueConverter) throws {
        let identifier = try converter.property("identifier", of: value, as: Value.self).caseName ?? ""
        guard ["gregorian", "iso8601"].contains(identifier) else {
            let cause = UnknownCause.other("Calendar.\(identifier)", reason: "Storybox has only the Gregorian calendar")
            throw Interruption.unknown(UnknownValue(cause, at: converter.site))
        }
        zone = try converter.property("timeZone", of: value)
        calendar.timeZone = .gmt
        calendar.firstWeekday = min(max(try converter.property("firstWeekday", of: value), 1), 7)
        calendar.minimumDaysInFirstWeek = min(max(try converter.property("minimumDaysInFirstWeek", of: value), 1), 7)
    }

    func components(_ units: [Calendar.Component], of date: Date) throws -> DateComponents {
        calendar.dateComponents(Set(units), from: try wallTime(date))
    }

    func components(_ units: [Calendar.Component], from start: Date, to end: Date) throws -> DateComponents {
        let wallTimes = (start: try wallTime(start), end: try wallTime(end))
        // A day is a day on the calendar, but an hour is 3,600 seconds even when the clocks change.
        guard !units.allSatisfy(Self.clockUnits.contains) else {
            return calendar.dateComponents(Set(units), from: start, to: end)
        }
        return calendar.dateComponents(Set(units), from: wallTimes.start, to: wallTimes.end)
    }

    func date(from components: DateComponents) -> Date? { calendar.date(from: components).map(zone.date) }

    func date(byAdding components: DateComponents, to date: Date, wraps: Bool) throws -> Date? {
        let start = try wallTime(date)
        guard !wraps else {
            return calendar.date(byAdding: components, to: start, wrappingComponents: true).map(zone.date)
        }
        var days = components
        var time = DateComponents()
        for unit in Self.clockUnits {
            time.setValue(components.value(for: unit), for: unit)
            days.setValue(nil, for: unit)
        }
        guard let moved = calendar.date(byAdding: days, to: start), moved.isWithinCalendars else { return nil }
        return calendar.date(byAdding: time, to: moved == start ? date : zone.date(atWallTime: moved))
    }

    func interval(of unit: Calendar.Component, around date: Date) throws -> [Date]? {
        calendar.dateInterval(of: unit, for: try wallTime(date)).map { [$0.start, $0.end].map(zone.date) }
    }

    func range(of smaller: Calendar.Component, in larger: Calendar.Component, around date: Date) throws -> Range<Int>? {
        calendar.range(of: smaller, in: larger, for: try wallTime(date))
    }

    func maximumRange(of unit: Calendar.Component) -> Range<Int>? { calendar.maximumRange(of: unit) }

    func ordinality(of smaller: Calendar.Component, in larger: Calendar.Component, at date: Date) throws -> Int? {
        calendar.ordinality(of: smaller, in: larger, for: try wallTime(date))
    }

    func nextDate(
        after date: Date, matching components: DateComponents, policy: Calendar.MatchingPolicy, isBackward: Bool
    )
        throws -> Date?
    {
        let found = calendar.nextDate(
            after: try wallTime(date), matching: components, matchingPolicy: policy,
            direction: isBackward ? .backward : .forward)
        return found.map(zone.date)
    }

    private func wallTime(_ date: Date) throws -> Date {
        guard date.isWithinCalendars else { throw Interruption.mismatch(expected: "a date within 100,000 years") }
        return zone.wallTime(at: date)
    }
}

extension ZonedCalendar: ValueConvertible {
    func value(using converter: ValueConverter) throws -> Value {
        try converter.make("Calendar", [("timeZone", zone.value(using: converter))])
    }
}

extension Calendar.Component: NativeEnum {
    package static var nativeTypeName: String { "Calendar.Component" }
    package static var nativeCases: [(name: String, value: Self)] {
        numbered + [("calendar", .calendar), ("timeZone", .timeZone)]
    }

    /// Those whose values are numbers, in the order in which the initialiser of `DateComponents` takes them.
    static var numbered: [(name: String, value: Self)] {
        [
            ("era", .era), ("year", .year), ("month", .month), ("day", .day), ("hour", .hour), ("minute", .minute),
            ("second", .second), ("nanosecond", .nanosecond), ("weekday", .weekday),
            ("weekdayOrdinal", .weekdayOrdinal),
            ("quarter", .quarter), ("weekOfMonth", .weekOfMonth), ("weekOfYear", .weekOfYear),
            ("yearForWeekOfYear", .yearForWeekOfYear), ("dayOfYear", .dayOfYear),
        ]
    }

    /// The most of this unit that can be added or set without any risk of overflow.
    fileprivate var greatestCount: Int {
        switch self {
        case .era: 1
        case .year, .yearForWeekOfYear: 100_000
        case .minute, .second, .nanosecond: 1 << 36
        default: 1_000_000
        }
    }
}

extension Calendar.MatchingPolicy: NativeEnum {
    package static var nativeTypeName: String { "Calendar.MatchingPolicy" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("nextTime", .nextTime), ("nextTimePreservingSmallerComponents", .nextTimePreservingSmallerComponents),
            ("previousTimePreservingSmallerComponents", .previousTimePreservingSmallerComponents), ("strict", .strict),
        ]
    }
}

extension DateComponents: ValueConvertible {
    /// It takes only the numbers, and neither the calendar nor the time zone.
    package init(_ value: Value, using converter: ValueConverter) throws {
        self.init()
        for (name, unit) in Calendar.Component.numbered {
            guard let count: Int = try converter.property(name, of: value, as: Int?.self) else { continue }
            guard count.magnitude <= unit.greatestCount else {
                throw Interruption.mismatch(expected: "at most \(unit.greatestCount) for the \(name)")
            }
            setValue(count, for: unit)
        }
    }

    package func value(using converter: ValueConverter) throws -> Value {
        let counts = Calendar.Component.numbered.compactMap { name, unit in
            value(for: unit).map { (name, Value.int($0)) }
        }
        return try converter.make("DateComponents", counts.map { (label: $0, value: $1) })
    }
}
