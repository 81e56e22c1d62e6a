import StoryboxEvaluator

/// Times that are written as a distance from another, such as "3 days ago".
enum RelativeTimes: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let style = NativeDeclaration("struct RelativeFormatStyle: LocalizedFormatStyle", source: Self.style)
        return [
            NativeDeclaration("class RelativeDateTimeFormatter: Formatter", source: formatter),
            NativeDeclaration("extension Date", nested: [style]),
            NativeDeclaration(
                "extension FormatStyle where Self == Date.RelativeFormatStyle",
                source: """
                    static func relative(
                        presentation: Date.RelativeFormatStyle.Presentation,
                        unitsStyle: Date.RelativeFormatStyle.UnitsStyle = .wide
                    ) -> Date.RelativeFormatStyle {
                        .init(presentation: presentation, unitsStyle: unitsStyle)
                    }
                    """),
        ]
    }

    private static let formatter = """
        enum DateTimeStyle { case numeric, named }
        enum UnitsStyle { case full, spellOut, short, abbreviated }

        /// From the largest, each with its number in ICU.
        private static let units: [(unit: Calendar.Component, number: Int)] = [
            (.year, 0), (.month, 2), (.weekOfMonth, 3), (.day, 4), (.hour, 5), (.minute, 6), (.second, 7),
        ]

        var dateTimeStyle: DateTimeStyle = .numeric
        var unitsStyle: UnitsStyle = .full
        var locale: Locale! = .current
        var calendar: Calendar! = .current

        override func string(for value: Any?) -> String? {
            (value as? Date).map { localizedString(for: $0, relativeTo: Date()) }
        }
        func localizedString(fromTimeInterval seconds: TimeInterval) -> String {
            localizedString(for: Date() + seconds, relativeTo: Date())
        }
        func localizedString(for date: Date, relativeTo reference: Date) -> String {
            localizedString(from: calendar.dateComponents(Set(Self.units.map { $0.unit }), from: reference, to: date))
        }
        func localizedString(from components: DateComponents) -> String {
            let given = Self.units.filter { components.value(for: $0.unit) != nil }
            guard
                let (unit, number) = given.first(where: {
                    components.value(for: $0.unit) != 0
                }) ?? given.last
            else {
                return ""
            }
            let width = unitsStyle == .abbreviated ? 2 : unitsStyle == .short ? 1 : 0
            let count = components.value(for: unit) ?? 0
            return inContext(
                locale.write(relative: count, unit: number, width: width, isNamed: dateTimeStyle == .named))
        }
        """

    private static let style = """
        typealias Presentation = RelativeDateTimeFormatter.DateTimeStyle
        enum UnitsStyle { case wide, spellOut, abbreviated, narrow }

        var presentation: Presentation = .numeric
        var unitsStyle: UnitsStyle = .wide
        var locale: Locale = .current
        var calendar: Calendar = .current
        var capitalizationContext: Formatter.Context = .unknown

        func format(_ date: Date) -> String {
            let formatter = RelativeDateTimeFormatter()
            formatter.dateTimeStyle = presentation
            formatter.unitsStyle = unitsStyle == .narrow ? .abbreviated : unitsStyle == .abbreviated ? .short : .full
            formatter.locale = locale
            formatter.calendar = calendar
            formatter.formattingContext = capitalizationContext
            return formatter.localizedString(from: distance(to: date))
        }

        /// Less than a day is rounded to its largest unit. Any more is counted on the calendar.
        private func distance(to date: Date) -> DateComponents {
            let units = RelativeDateTimeFormatter.units.map { $0.unit }
            let exact = calendar.dateComponents(Set(units), from: Date(), to: date)
            let unit = units.first { exact.value(for: $0) != 0 } ?? .second
            guard let seconds = [Calendar.Component.hour: 3600.0, .minute: 60, .second: 1][unit] else {
                let starts = [Date(), date].map { calendar.start(of: unit, around: $0) }
                return calendar.dateComponents([unit], from: starts[0], to: starts[1])
            }
            let rounded = Date() + (date.timeIntervalSinceNow / seconds).rounded() * seconds
            return calendar.dateComponents(Set(units), from: Date(), to: rounded)
        }
        """
}
