import StoryboxEvaluator

/// Dates as ISO 8601 writes them.
enum ISODates: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class ISO8601DateFormatter: Formatter", source: formatter) { [options] },
            NativeDeclaration(
                "extension Date",
                nested: [NativeDeclaration("struct ISO8601FormatStyle: LocalizedFormatStyle", source: style)]),
            NativeDeclaration(
                "extension FormatStyle where Self == Date.ISO8601FormatStyle",
                source: "static var iso8601: Date.ISO8601FormatStyle { .init() }"),
        ]
    }

    private static var options: NativeMember {
        .optionSet(
            "Options",
            [
                "withYear": 1, "withMonth": 2, "withWeekOfYear": 4, "withDay": 16, "withTime": 32, "withTimeZone": 64,
                "withSpaceBetweenDateAndTime": 128, "withDashSeparatorInDate": 256, "withColonSeparatorInTime": 512,
                "withColonSeparatorInTimeZone": 1024, "withFractionalSeconds": 2048, "withFullDate": 275,
                "withFullTime": 1632, "withInternetDateTime": 1907,
            ])
    }

    private static let formatter = """
        var timeZone: TimeZone! = .gmt
        var formatOptions: Options = .withInternetDateTime

        static func string(from date: Date, timeZone: TimeZone, formatOptions: Options = .withInternetDateTime)
            -> String
        {
            Locale.posix.write(date, pattern: pattern(for: formatOptions), in: timeZone)
        }
        func string(from date: Date) -> String {
            Self.string(from: date, timeZone: timeZone ?? .gmt, formatOptions: formatOptions)
        }
        override func string(for value: Any?) -> String? { (value as? Date).map { string(from: $0) } }
        func date(from text: String) -> Date? {
            // One that wants only a day takes it from the start of a longer text.
            let part = formatOptions.contains(.withTime) ? text : String(text.prefix { $0 != "T" })
            return Locale.posix.readDate(part, pattern: Self.pattern(for: formatOptions), in: timeZone ?? .gmt)
        }

        private static func pattern(for options: Options) -> String {
            func text(_ text: String, if option: Options) -> String { options.contains(option) ? text : "" }

            let hasWeek = options.contains(.withWeekOfYear)
            let day = hasWeek ? "ee" : options.contains(.withMonth) ? "dd" : "DDD"
            let fields = [
                text(hasWeek ? "YYYY" : "yyyy", if: .withYear), text("MM", if: .withMonth),
                text("'W'ww", if: .withWeekOfYear), text(day, if: .withDay),
            ]
            let date = fields.filter { !$0.isEmpty }.joined(separator: text("-", if: .withDashSeparatorInDate))
            let clock = ["HH", "mm", "ss"].joined(separator: text(":", if: .withColonSeparatorInTime))
            let time = text(clock + text(".SSS", if: .withFractionalSeconds), if: .withTime)
            let zone = text("XXXX" + text("X", if: .withColonSeparatorInTimeZone), if: .withTimeZone)
            let separator = options.contains(.withSpaceBetweenDateAndTime) ? " " : "'T'"
            return [date, time].filter { !$0.isEmpty }.joined(separator: separator) + zone
        }
        """

    private static let style = """
        enum DateSeparator { case dash, omitted }
        enum DateTimeSeparator { case standard, space }
        enum TimeSeparator { case colon, omitted }

        var locale: Locale = .posix
        var timeZone: TimeZone
        private var fields: ISO8601DateFormatter.Options = []
        private var marks: ISO8601DateFormatter.Options = []

        init(
            dateSeparator: DateSeparator = .dash, dateTimeSeparator: DateTimeSeparator = .standard,
            timeSeparator: TimeSeparator = .colon, timeZoneSeparator: TimeSeparator = .omitted,
            includingFractionalSeconds: Bool = false, timeZone: TimeZone = .gmt
        ) {
            self.timeZone = timeZone
            self = self.dateSeparator(dateSeparator).dateTimeSeparator(dateTimeSeparator).timeSeparator(timeSeparator)
                .timeZoneSeparator(timeZoneSeparator).marking(.withFractionalSeconds, includingFractionalSeconds)
        }

        func year() -> Self { changed { $0.fields.insert(.withYear) } }
        func month() -> Self { changed { $0.fields.insert(.withMonth) } }
        func weekOfYear() -> Self { changed { $0.fields.insert(.withWeekOfYear) } }
        func day() -> Self { changed { $0.fields.insert(.withDay) } }
        func time(includingFractionalSeconds: Bool) -> Self {
            changed { $0.fields.insert(.withTime) }.marking(.withFractionalSeconds, includingFractionalSeconds)
        }
        func timeZone(separator: TimeSeparator) -> Self {
            changed { $0.fields.insert(.withTimeZone) }.timeZoneSeparator(separator)
        }
        func dateSeparator(_ mark: DateSeparator) -> Self { marking(.withDashSeparatorInDate, mark == .dash) }
        func dateTimeSeparator(_ mark: DateTimeSeparator) -> Self {
            marking(.withSpaceBetweenDateAndTime, mark == .space)
        }
        func timeSeparator(_ mark: TimeSeparator) -> Self { marking(.withColonSeparatorInTime, mark == .colon) }
        func timeZoneSeparator(_ mark: TimeSeparator) -> Self { marking(.withColonSeparatorInTimeZone, mark == .colon) }

        func format(_ date: Date) -> String { formatter(with: marks).string(from: date) }
        func parse(_ text: String) throws -> Date {
            let options =
                text.contains(".") ? marks.union(.withFractionalSeconds) : marks.subtracting(.withFractionalSeconds)
            guard let date = formatter(with: options).date(from: text) else { throw CocoaError(.formatting) }
            return date
        }

        private func marking(_ mark: ISO8601DateFormatter.Options, _ isOn: Bool) -> Self {
            changed { $0.marks = isOn ? marks.union(mark) : marks.subtracting(mark) }
        }
        private func formatter(with marks: ISO8601DateFormatter.Options) -> ISO8601DateFormatter {
            let formatter = ISO8601DateFormatter()
            formatter.timeZone = timeZone
            formatter.formatOptions = marks.union(
                fields.isEmpty ? [.withYear, .withMonth, .withDay, .withTime, .withTimeZone] : fields)
            return formatter
        }
        """
}
