import FoundationEssentials
import StoryboxEvaluator

/// `Calendar`.
enum Calendars: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Calendar: Hashable", source: calendar) {
                [Calendar.Component.declaration, Calendar.MatchingPolicy.declaration, DateSymbols.members] + arithmetic
            }
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias NSCalendar = Calendar")] }

    private static var arithmetic: [NativeMember] {
        typealias Unit = Calendar.Component
        return [
            .method("private func counts(of units: Set<Component>, at date: Date) -> DateComponents") {
                (calendar: ZonedCalendar, units: [Unit], date: Date) in try calendar.components(units, of: date)
            },
            .method("func dateComponents(_ units: Set<Component>, from start: Date, to end: Date) -> DateComponents") {
                (calendar: ZonedCalendar, units: [Unit], start: Date, end: Date) in
                try calendar.components(units, from: start, to: end)
            },
            .method("private func date(ofCounts components: DateComponents) -> Date?") {
                (calendar: ZonedCalendar, components: DateComponents) in calendar.date(from: components)
            },
            .method(
                """
                func date(byAdding components: DateComponents, to date: Date, wrappingComponents: Bool = false) -> Date?
                """
            ) {
                (calendar: ZonedCalendar, components: DateComponents, date: Date, wraps: Bool) in
                try calendar.date(byAdding: components, to: date, wraps: wraps)
            },
            .method("private func bounds(of unit: Component, around date: Date) -> [Date]?") {
                (calendar: ZonedCalendar, unit: Unit, date: Date) in try calendar.interval(of: unit, around: date)
            },
            .method("func range(of smaller: Component, in larger: Component, for date: Date) -> Range<Int>?") {
                (calendar: ZonedCalendar, smaller: Unit, larger: Unit, date: Date) in
                try calendar.range(of: smaller, in: larger, around: date)
            },
            .method("func maximumRange(of unit: Component) -> Range<Int>?") { (calendar: ZonedCalendar, unit: Unit) in
                calendar.maximumRange(of: unit)
            },
            .method("func ordinality(of smaller: Component, in larger: Component, for date: Date) -> Int?") {
                (calendar: ZonedCalendar, smaller: Unit, larger: Unit, date: Date) in
                try calendar.ordinality(of: smaller, in: larger, at: date)
            },
            NativeMember(
                """
                func nextDate(
                    after date: Date, matching components: DateComponents, matchingPolicy: MatchingPolicy,
                    repeatedTimePolicy: RepeatedTimePolicy = .first, direction: SearchDirection = .forward
                ) -> Date?
                """
            ) { call in
                try call.checkTime()
                return try call.result(
                    call.receiver(as: ZonedCalendar.self).nextDate(
                        after: call.argument(0), matching: call.argument(1), policy: call.argument(2),
                        isBackward: call.arguments[4].caseName == "backward"))
            },
        ]
    }

    private static let calendar = """
        enum Identifier {
            case gregorian, iso8601, buddhist, chinese, coptic, hebrew, indian, islamic, islamicCivil, islamicUmmAlQura
            case japanese, persian, republicOfChina
        }
        enum SearchDirection { case forward, backward }
        enum RepeatedTimePolicy { case first, last }

        let identifier: Identifier
        var locale: Locale?
        var timeZone: TimeZone
        private var chosenFirstWeekday: Int?
        private var chosenMinimumDays: Int?

        init(identifier: Identifier = .gregorian, timeZone: TimeZone = .current) {
            self.identifier = identifier
            self.timeZone = timeZone
            if identifier == .iso8601 { (chosenFirstWeekday, chosenMinimumDays) = (2, 4) }
        }

        static var current: Calendar { Locale.current.calendar }
        static var autoupdatingCurrent: Calendar { current }

        var amSymbol: String { periodSymbols[0] }
        var pmSymbol: String { periodSymbols[1] }
        var firstWeekday: Int {
            get { chosenFirstWeekday ?? locale?.firstWeekdayNumber ?? 1 }
            set { chosenFirstWeekday = newValue }
        }
        var minimumDaysInFirstWeek: Int {
            get { chosenMinimumDays ?? locale?.daysInFirstWeek ?? 1 }
            set { chosenMinimumDays = newValue }
        }

        func component(_ unit: Component, from date: Date) -> Int { counts(of: [unit], at: date).value(for: unit) ?? 0 }
        func dateComponents(_ units: Set<Component>, from date: Date) -> DateComponents {
            var components = counts(of: units, at: date)
            if units.contains(.calendar) { components.calendar = self }
            if units.contains(.timeZone) { components.timeZone = timeZone }
            return components
        }
        func dateComponents(in zone: TimeZone, from date: Date) -> DateComponents {
            moved(to: zone).dateComponents(Set(Component.allCases), from: date)
        }
        func dateComponents(_ units: Set<Component>, from start: DateComponents, to end: DateComponents)
            -> DateComponents
        {
            dateComponents(units, from: date(from: start)!, to: date(from: end)!)
        }
        func date(from components: DateComponents) -> Date? {
            moved(to: components.timeZone ?? timeZone).date(ofCounts: components)
        }
        func date(byAdding unit: Component, value: Int, to start: Date, wrappingComponents: Bool = false) -> Date? {
            date(byAdding: only(value, unit), to: start, wrappingComponents: wrappingComponents)
        }
        func date(bySetting unit: Component, value: Int, of start: Date) -> Date? {
            guard component(unit, from: start) != value else { return start }
            return nextDate(after: start, matching: only(value, unit), matchingPolicy: .nextTime)
        }
        func date(
            bySettingHour hour: Int, minute: Int, second: Int, of day: Date, matchingPolicy: MatchingPolicy = .nextTime
        ) -> Date? {
            let time = DateComponents(hour: hour, minute: minute, second: second)
            return nextDate(after: startOfDay(for: day) - 0.5, matching: time, matchingPolicy: matchingPolicy)
        }
        func date(_ date: Date, matchesComponents components: DateComponents) -> Bool {
            components.units.allSatisfy { component($0, from: date) == components.value(for: $0) }
        }
        func enumerateDates(
            startingAfter start: Date, matching components: DateComponents, matchingPolicy: MatchingPolicy,
            direction: SearchDirection = .forward, using body: (Date?, Bool, inout Bool) -> Void
        ) {
            var last = start
            var isDone = false
            while !isDone,
                let next = nextDate(
                    after: last, matching: components, matchingPolicy: matchingPolicy, direction: direction)
            {
                body(next, date(next, matchesComponents: components), &isDone)
                last = next
            }
        }

        func dateInterval(of unit: Component, for date: Date) -> DateInterval? {
            bounds(of: unit, around: date).map { DateInterval(start: $0[0], end: $0[1]) }
        }
        func dateInterval(of unit: Component, start: inout Date, interval: inout TimeInterval, for date: Date) -> Bool {
            guard let found = dateInterval(of: unit, for: date) else { return false }
            (start, interval) = (found.start, found.duration)
            return true
        }
        func startOfDay(for date: Date) -> Date { start(of: .day, around: date) }
        func compare(_ first: Date, to second: Date, toGranularity unit: Component) -> ComparisonResult {
            start(of: unit, around: first).compare(start(of: unit, around: second))
        }
        func isDate(_ first: Date, equalTo second: Date, toGranularity unit: Component) -> Bool {
            start(of: unit, around: first) == start(of: unit, around: second)
        }
        func isDate(_ first: Date, inSameDayAs second: Date) -> Bool {
            isDate(first, equalTo: second, toGranularity: .day)
        }
        func isDateInToday(_ date: Date) -> Bool { daysFromToday(to: date) == 0 }
        func isDateInYesterday(_ date: Date) -> Bool { daysFromToday(to: date) == -1 }
        func isDateInTomorrow(_ date: Date) -> Bool { daysFromToday(to: date) == 1 }
        func isDateInWeekend(_ date: Date) -> Bool { [1, 7].contains(component(.weekday, from: date)) }

        private func start(of unit: Component, around date: Date) -> Date { bounds(of: unit, around: date)?[0] ?? date }
        private func daysFromToday(to date: Date) -> Int {
            dateComponents([.day], from: startOfDay(for: Date()), to: startOfDay(for: date)).day ?? 0
        }
        private func moved(to zone: TimeZone) -> Calendar {
            var calendar = self
            calendar.timeZone = zone
            return calendar
        }
        private func only(_ count: Int, _ unit: Component) -> DateComponents {
            var components = DateComponents()
            components.setValue(count, for: unit)
            return components
        }
        """
}
