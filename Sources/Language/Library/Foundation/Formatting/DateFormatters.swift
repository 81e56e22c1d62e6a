import StoryboxEvaluator

/// The classes that write and read dates.
enum DateFormatters: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class Formatter: NSObject", source: formatter),
            NativeDeclaration("class DateFormatter: Formatter", source: dateFormatter) { [DateSymbols.members] },
            NativeDeclaration("class ISO8601DateFormatter: Formatter", source: isoFormatter) { [isoOptions] },
            NativeDeclaration("class DateIntervalFormatter: Formatter", source: intervalFormatter),
        ]
    }

    private static let formatter = """
        enum UnitStyle: Int { case short = 1, medium, long }
        enum Context { case unknown, dynamic, standalone, listItem, beginningOfSentence, middleOfSentence }

        var formattingContext: Context = .unknown

        func string(for value: Any?) -> String? { nil }
        private func inContext(_ text: String) -> String {
            let isCapitalized = [Context.standalone, .listItem, .beginningOfSentence].contains(formattingContext)
            return isCapitalized ? text.prefix(1).uppercased() + text.dropFirst() : text
        }
        """

    private static let dateFormatter = """
        enum Style: UInt { case none, short, medium, long, full }

        var locale: Locale! = .current
        var calendar: Calendar! = .current
        var timeZone: TimeZone! = .current
        var dateStyle: Style = .none { didSet { pattern = nil } }
        var timeStyle: Style = .none { didSet { pattern = nil } }
        var doesRelativeDateFormatting = false
        var isLenient = false
        private var pattern: String?
        private var ownPeriodSymbols: [String: String] = [:]

        var amSymbol: String! {
            get { ownPeriodSymbols[periodSymbols[0]] ?? periodSymbols[0] }
            set { ownPeriodSymbols[periodSymbols[0]] = newValue }
        }
        var pmSymbol: String! {
            get { ownPeriodSymbols[periodSymbols[1]] ?? periodSymbols[1] }
            set { ownPeriodSymbols[periodSymbols[1]] = newValue }
        }

        var dateFormat: String! {
            get { pattern ?? language.datePattern(dateStyle: dateStyle.rawValue, timeStyle: timeStyle.rawValue) }
            set { pattern = newValue }
        }
        private var language: Locale { locale ?? .current }
        private var zone: TimeZone { timeZone ?? .current }

        static func dateFormat(fromTemplate template: String, options: Int, locale: Locale?) -> String? {
            (locale ?? .current).datePattern(for: template)
        }
        static func localizedString(from date: Date, dateStyle: Style, timeStyle: Style) -> String {
            let formatter = DateFormatter()
            formatter.dateStyle = dateStyle
            formatter.timeStyle = timeStyle
            return formatter.string(from: date)
        }

        func setLocalizedDateFormatFromTemplate(_ template: String) { pattern = language.datePattern(for: template) }
        func date(from text: String) -> Date? { language.readDate(text, pattern: dateFormat, in: zone) }
        override func string(for value: Any?) -> String? { (value as? Date).map { string(from: $0) } }
        func string(from date: Date) -> String {
            var text = language.write(date, pattern: dateFormat, in: zone)
            for (usual, own) in ownPeriodSymbols { text = text.replacing(usual, with: own) }
            guard doesRelativeDateFormatting, pattern == nil else { return text }
            let days = Calendar(timeZone: zone).daysFromToday(to: date)
            guard abs(days) <= 1 else { return text }
            let dayPattern = language.datePattern(dateStyle: dateStyle.rawValue, timeStyle: 0)
            let relative = RelativeDateTimeFormatter()
            relative.locale = language
            relative.dateTimeStyle = .named
            let name = relative.localizedString(from: DateComponents(day: days))
            return text.replacingOccurrences(of: language.write(date, pattern: dayPattern, in: zone), with: name.capitalized)
        }
        """

    private static var isoOptions: NativeMember {
        .optionSet(
            "Options",
            [
                "withYear": 1, "withMonth": 2, "withWeekOfYear": 4, "withDay": 16, "withTime": 32, "withTimeZone": 64,
                "withSpaceBetweenDateAndTime": 128, "withDashSeparatorInDate": 256, "withColonSeparatorInTime": 512,
                "withColonSeparatorInTimeZone": 1024, "withFractionalSeconds": 2048, "withFullDate": 275,
                "withFullTime": 1632, "withInternetDateTime": 1907,
            ])
    }

    private static let isoFormatter = """
        var timeZone: TimeZone! = .gmt
        var formatOptions: Options = .withInternetDateTime

        static func string(from date: Date, timeZone: TimeZone, formatOptions: Options = .withInternetDateTime) -> String {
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

    private static let intervalFormatter = """
        typealias Style = DateFormatter.Style

        var locale: Locale! = .current
        var calendar: Calendar! = .current
        var timeZone: TimeZone! = .current
        var dateStyle: Style = .short
        var timeStyle: Style = .short
        var dateTemplate: String?

        func string(from interval: DateInterval) -> String? { string(from: interval.start, to: interval.end) }
        func string(from start: Date, to end: Date) -> String {
            let day = ["", "yyMd", "yMMMd", "yMMMMd", "yMMMMEEEEd"][Int(dateStyle.rawValue)]
            let time = ["", "jm", "jms", "jmsz", "jmszzzz"][Int(timeStyle.rawValue)]
            return locale.write(from: start, to: end, skeleton: dateTemplate ?? day + time, in: timeZone ?? .current)
        }
        """
}
