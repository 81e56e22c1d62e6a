import StoryboxEvaluator

/// The classes that write and read dates.
enum DateFormatters: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class Formatter: NSObject", source: formatter),
            NativeDeclaration("class DateFormatter: Formatter", source: dateFormatter) { [DateSymbols.members] },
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
            return text.replacingOccurrences(
                of: language.write(date, pattern: dayPattern, in: zone), with: name.capitalized)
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
