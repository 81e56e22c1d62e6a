import FoundationEssentials
import StoryboxEvaluator

/// `Date` and `DateInterval`. The present is whatever the surroundings say, and never the real clock.
enum Dates: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Date: Hashable, Strideable, CustomStringConvertible", source: date) {
                [
                    NativeMember("init()") { $0.surroundings.now.nativeValue },
                    .function("init(timeIntervalSinceReferenceDate seconds: TimeInterval)") { (seconds: Double) in
                        // Foundation would crash on printing such a date.
                        guard !seconds.isNaN else { throw Interruption.mismatch(expected: "a number") }
                        return Date(timeIntervalSinceReferenceDate: seconds)
                    },
                    .property("var timeIntervalSinceReferenceDate: TimeInterval", \Date.timeIntervalSinceReferenceDate),
                    .function("private init?(iso8601Text: String)") { (text: String) in
                        try? Date(text, strategy: .iso8601)
                    },
                    .function("static var distantPast: Date") { Date.distantPast },
                    .function("static var distantFuture: Date") { Date.distantFuture },
                ]
            },
            NativeDeclaration(
                "struct DateInterval: Hashable, Comparable, Codable, CustomStringConvertible", source: interval),
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                typealias TimeInterval = Double
                typealias CFTimeInterval = Double
                typealias CFAbsoluteTime = Double
                typealias NSDate = Date
                func CFAbsoluteTimeGetCurrent() -> Double { Date().timeIntervalSinceReferenceDate }
                """)
        ]
    }

    private static let date = #"""
        typealias Stride = TimeInterval

        init(timeIntervalSince1970 seconds: TimeInterval) {
            self.init(timeIntervalSinceReferenceDate: seconds - Date.timeIntervalBetween1970AndReferenceDate)
        }
        init(timeIntervalSinceNow seconds: TimeInterval) { self = Date() + seconds }
        init(timeInterval seconds: TimeInterval, since date: Date) { self = date + seconds }

        static var now: Date { Date() }
        static var timeIntervalBetween1970AndReferenceDate: TimeInterval { 978_307_200 }
        static var timeIntervalSinceReferenceDate: TimeInterval { Date().timeIntervalSinceReferenceDate }

        var timeIntervalSince1970: TimeInterval {
            timeIntervalSinceReferenceDate + Date.timeIntervalBetween1970AndReferenceDate
        }
        var timeIntervalSinceNow: TimeInterval { timeIntervalSince(Date()) }
        var description: String { "\(self)" }
        var debugDescription: String { "\(self)" }

        func timeIntervalSince(_ other: Date) -> TimeInterval {
            timeIntervalSinceReferenceDate - other.timeIntervalSinceReferenceDate
        }
        func addingTimeInterval(_ seconds: TimeInterval) -> Date {
            Date(timeIntervalSinceReferenceDate: timeIntervalSinceReferenceDate + seconds)
        }
        mutating func addTimeInterval(_ seconds: TimeInterval) { self = addingTimeInterval(seconds) }
        func advanced(by seconds: TimeInterval) -> Date { addingTimeInterval(seconds) }
        func distance(to other: Date) -> TimeInterval { other.timeIntervalSince(self) }
        func compare(_ other: Date) -> ComparisonResult { ComparisonResult(ordering: self, other) }
        static func + (date: Date, seconds: TimeInterval) -> Date { date.addingTimeInterval(seconds) }
        static func - (date: Date, seconds: TimeInterval) -> Date { date.addingTimeInterval(-seconds) }
        """#

    private static let interval = #"""
        var start: Date
        var duration: TimeInterval

        init(start: Date = Date(), duration: TimeInterval = 0) {
            precondition(duration >= 0, "A date interval must not end before it starts")
            self.start = start
            self.duration = duration
        }
        init(start: Date, end: Date) { self.init(start: start, duration: end.timeIntervalSince(start)) }

        var end: Date {
            get { start + duration }
            set { duration = newValue.timeIntervalSince(start) }
        }
        var description: String { "\(start) to \(end)" }

        func contains(_ date: Date) -> Bool { start <= date && date <= end }
        func intersects(_ other: DateInterval) -> Bool { start <= other.end && other.start <= end }
        func intersection(with other: DateInterval) -> DateInterval? {
            intersects(other) ? DateInterval(start: max(start, other.start), end: min(end, other.end)) : nil
        }
        static func < (first: DateInterval, second: DateInterval) -> Bool {
            (first.start, first.duration) < (second.start, second.duration)
        }
        """#
}

extension Date: NativeRepresentable {
    package static var nativeTypeName: String { "Date" }

    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Date? {
        converter.interpreter.service(Surroundings.self).now
    }
}
