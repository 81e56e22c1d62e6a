import StoryboxEvaluator

/// The format styles of dates. Each collects the letters of one of ICU's skeletons.
enum DateStyles: LibraryPart {
    /// Something that a style can show, such as the month.
    private struct Field {
        let name: String
        /// The ways to write it, with the letters of each. The first is the default.
        let forms: KeyValuePairs<String, String>
        /// More ways, written in Swift.
        var source = ""

        var typeName: String { name.prefix(1).uppercased() + name.dropFirst() }

        var declaration: String {
            let constants = forms.map { "static var \($0): Self { Self(letters: \"\($1)\") }\n" }.joined()
            return "struct \(typeName): Hashable {\nlet letters: String\n\(constants)\(source)\n}\n"
        }

        var modifier: String {
            """
            func \(name)(_ form: Date.FormatStyle.Symbol.\(typeName) = .\(forms.first?.key ?? "")) -> Self {
                changed { $0.fields["\(name)"] = form.letters }
            }

            """
        }
    }

    static var declarations: [NativeDeclaration] {
        let style = NativeDeclaration("struct FormatStyle: DateFieldsStyle", source: Self.style) {
            [NativeMember("enum Symbol {\n\(fields.map(\.declaration).joined())}")]
        }
        let nested = [
            style, NativeDeclaration("struct IntervalFormatStyle: DateFieldsStyle", source: interval),
        ]
        return [
            NativeDeclaration("protocol DateFieldsStyle: LocalizedFormatStyle") {
                [NativeMember(fields.map(\.modifier).joined())]
            },
            NativeDeclaration("extension Date", nested: nested, source: date),
            NativeDeclaration(
                "extension FormatStyle where Self == Date.FormatStyle",
                source: "static var dateTime: Date.FormatStyle { .init() }"),
            NativeDeclaration(
                "extension FormatStyle where Self == Date.IntervalFormatStyle",
                source: "static var interval: Date.IntervalFormatStyle { .init() }"),
        ]
    }

    private static var fields: [Field] {
        [
            Field(name: "era", forms: ["abbreviated": "G", "wide": "GGGG", "narrow": "GGGGG"]),
            Field(name: "year", forms: ["defaultDigits": "y", "twoDigits": "yy", "omitted": ""], source: padded("y")),
            Field(name: "quarter", forms: ["abbreviated": "QQQ", "wide": "QQQQ", "oneDigit": "Q", "twoDigits": "QQ"]),
            Field(
                name: "month",
                forms: [
                    "abbreviated": "MMM", "wide": "MMMM", "narrow": "MMMMM", "defaultDigits": "M", "twoDigits": "MM",
                    "omitted": "",
                ]),
            Field(name: "week", forms: ["defaultDigits": "w", "twoDigits": "ww", "weekOfMonth": "W"]),
            Field(
                name: "day",
                forms: ["defaultDigits": "d", "twoDigits": "dd", "ordinalOfDayInMonth": "F", "omitted": ""]),
            Field(name: "dayOfYear", forms: ["defaultDigits": "D", "twoDigits": "DD", "threeDigits": "DDD"]),
            Field(
                name: "weekday",
                forms: [
                    "abbreviated": "EEE", "wide": "EEEE", "narrow": "EEEEE", "short": "EEEEEE", "oneDigit": "e",
                    "omitted": "",
                ]),
            Field(name: "hour", forms: ["preferred": "j", "omitted": ""], source: hourForms),
            Field(name: "minute", forms: ["defaultDigits": "m", "twoDigits": "mm", "omitted": ""]),
            Field(name: "second", forms: ["defaultDigits": "s", "twoDigits": "ss", "omitted": ""]),
            Field(name: "secondFraction", forms: ["omitted": ""], source: padded("S", named: "fractional")),
            Field(
                name: "timeZone", forms: ["preferred": "z", "exemplarLocation": "VVV", "omitted": ""], source: zoneForms
            ),
        ]
    }

    private static func padded(_ letter: String, named name: String = "padded") -> String {
        "static func \(name)(_ length: Int) -> Self { Self(letters: String(repeating: \"\(letter)\", count: length)) }"
    }

    private static let hourForms = """
        enum AMPMStyle: Int { case omitted, abbreviated, wide, narrow }
        static func defaultDigits(amPM: AMPMStyle) -> Self { Self(letters: ["J", "j", "jjj", "jjjjj"][amPM.rawValue]) }
        static func twoDigits(amPM: AMPMStyle) -> Self { Self(letters: ["JJ", "jj", "jjjj", "jjjjjj"][amPM.rawValue]) }
        static func conversationalDefaultDigits(amPM: AMPMStyle) -> Self { defaultDigits(amPM: amPM) }
        static func conversationalTwoDigits(amPM: AMPMStyle) -> Self { twoDigits(amPM: amPM) }
        """

    private static let zoneForms = """
        enum Width { case short, long }
        static func specificName(_ width: Width) -> Self { Self(letters: width == .short ? "z" : "zzzz") }
        static func genericName(_ width: Width) -> Self { Self(letters: width == .short ? "v" : "vvvv") }
        static func localizedGMT(_ width: Width) -> Self { Self(letters: width == .short ? "O" : "OOOO") }
        static func iso8601(_ width: Width) -> Self { Self(letters: width == .short ? "Z" : "ZZZZZ") }
        static func identifier(_ width: Width) -> Self { Self(letters: width == .short ? "V" : "VV") }
        """

    private static let date = """
        init(_ text: String, strategy: some Foundation.FormatStyle) throws { self = try strategy.parse(text) }
        func formatted(date: FormatStyle.DateStyle, time: FormatStyle.TimeStyle) -> String {
            FormatStyle(date: date, time: time).format(self)
        }
        func ISO8601Format(_ style: ISO8601FormatStyle = .init()) -> String { style.format(self) }
        """

    private static let style = """
        enum DateStyle: String {
            case omitted = "", numeric = "yMd", abbreviated = "yMMMd", long = "yMMMMd", complete = "yMMMMEEEEd"
        }
        enum TimeStyle: String { case omitted = "", shortened = "jmm", standard = "jmmss", complete = "jmmssz" }

        var locale: Locale
        var calendar: Calendar?
        var timeZone: TimeZone
        private var fields: [String: String] = [:]

        init(
            date: DateStyle? = nil, time: TimeStyle? = nil, locale: Locale = .current, calendar: Calendar? = nil,
            timeZone: TimeZone = .current, capitalizationContext: Formatter.Context = .unknown
        ) {
            self.locale = locale
            self.calendar = calendar
            self.timeZone = timeZone
            if let date { fields["date"] = date.rawValue }
            if let time { fields["time"] = time.rawValue }
        }

        private var skeleton: String {
            let letters = fields.values.joined()
            return letters.isEmpty ? DateStyle.numeric.rawValue + TimeStyle.shortened.rawValue : letters
        }
        func format(_ date: Date) -> String {
            locale.write(date, pattern: locale.datePattern(for: skeleton), in: timeZone)
        }
        func parse(_ text: String) throws -> Date {
            guard let date = locale.readDate(text, pattern: locale.datePattern(for: skeleton), in: timeZone) else {
                throw CocoaError(.formatting)
            }
            return date
        }
        """

    private static let interval = """
        var locale: Locale
        var timeZone: TimeZone
        private var fields: [String: String]

        init(
            date: Date.FormatStyle.DateStyle? = nil, time: Date.FormatStyle.TimeStyle? = nil, locale: Locale = .current,
            calendar: Calendar? = nil, timeZone: TimeZone = .current
        ) {
            self.locale = locale
            self.timeZone = timeZone
            fields = Date.FormatStyle(date: date, time: time).fields
        }

        func format(_ range: Range<Date>) -> String {
            let skeleton = fields.isEmpty ? "yMdjm" : fields.values.joined()
            return locale.write(from: range.lowerBound, to: range.upperBound, skeleton: skeleton, in: timeZone)
        }
        """

}
