import StoryboxEvaluator

/// The names of months, weekdays and the like, which both a `Calendar` and a `DateFormatter` give.
enum DateSymbols {
    private static let day = 86_400
    /// 7 January 2001, which was a Sunday, in seconds after the reference date.
    private static let sunday = 6 * day

    /// For a type that has a `locale`.
    static var members: NativeMember {
        let months = lists("MonthSymbols", plain: "M", standalone: "L", count: 12, daysApart: 31)
        let weekdays = lists("WeekdaySymbols", plain: "E", standalone: "c", count: 7, daysApart: 1)
        let quarters = lists("QuarterSymbols", plain: "Q", standalone: "q", count: 4, daysApart: 92)
        return NativeMember(
            """
            \((months + weekdays + quarters).joined(separator: "\n"))
            private var periodSymbols: [String] { [symbol("a", at: 0), symbol("a", at: \(day - 1))] }
            private func symbol(_ pattern: String, at seconds: Int) -> String {
                let date = Date(timeIntervalSinceReferenceDate: Double(\(sunday) + seconds))
                return (locale ?? Locale(identifier: "en")).write(date, pattern: pattern, in: .gmt)
            }
            """)
    }

    /// Such as `monthSymbols`, `shortMonthSymbols` and `veryShortStandaloneMonthSymbols`.
    private static func lists(_ noun: String, plain: String, standalone: String, count: Int, daysApart: Int) -> [String]
    {
        [("", 4), ("short", 3), ("veryShort", 5)].flatMap { width, length in
            [("", plain), ("Standalone", standalone)].map { use, letter in
                let name = width + use + noun
                let pattern = String(repeating: letter, count: length)
                return """
                    var \(name.prefix(1).lowercased() + name.dropFirst()): [String] {
                        (0..<\(count)).map { symbol("\(pattern)", at: $0 * \(daysApart * day)) }
                    }
                    """
            }
        }
    }
}
