import StoryboxEvaluator

/// Lengths of time, written as on a clock or as a list of units.
enum DurationStyles: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let styles = [
            NativeDeclaration("struct TimeFormatStyle: LocalizedFormatStyle", source: time),
            NativeDeclaration("struct UnitsFormatStyle: LocalizedFormatStyle", source: units),
        ]
        let calendarUnits = NativeMember.optionSet(
            "Unit",
            [
                "year": 1, "month": 2, "weekOfMonth": 4, "day": 8, "hour": 16, "minute": 32, "second": 64,
                "nanosecond": 0,
            ])
        return [
            NativeDeclaration("extension Duration", nested: styles),
            NativeDeclaration("extension Calendar") { [calendarUnits] },
            NativeDeclaration("class DateComponentsFormatter: Formatter", source: formatter) {
                [
                    .optionSet(
                        "ZeroFormattingBehavior",
                        [
                            "default": 1, "dropLeading": 2, "dropMiddle": 4, "dropTrailing": 8, "dropAll": 14,
                            "pad": 65_536,
                        ])
                ]
            },
            NativeDeclaration(
                "extension FormatStyle where Self == Duration.TimeFormatStyle",
                source: """
                    static func time(pattern: Duration.TimeFormatStyle.Pattern) -> Duration.TimeFormatStyle {
                        .init(pattern: pattern)
                    }
                    """),
            NativeDeclaration(
                "extension FormatStyle where Self == Duration.UnitsFormatStyle",
                source: """
                    static func units(
                        allowed: Set<Duration.UnitsFormatStyle.Unit> = [.hours, .minutes, .seconds],
                        width: UnitWidth = .abbreviated, maximumUnitCount: Int? = nil
                    ) -> Duration.UnitsFormatStyle {
                        .init(allowedUnits: allowed, width: width, maximumUnitCount: maximumUnitCount)
                    }
                    """),
            NativeDeclaration("enum UnitWidth: Int", source: width),
        ]
    }

    private static let width = #"""
        case wide, abbreviated, narrow
        static var condensedAbbreviated: Self { .abbreviated }

        private var skeleton: String { "unit-width-" + ["full-name", "short", "narrow"][rawValue] }

        /// Such as "1 hour, 2 minutes".
        private func phrase(of parts: [(unit: String, count: Int)], in locale: Locale) -> String {
            let texts = parts.map { locale.write($0.count, skeleton: "unit/\($0.unit) \(skeleton)") }
            return locale.write(list: texts, type: 2, width: rawValue)
        }
        """#

    private static let time = """
        struct Pattern: Hashable {
            /// How many seconds each field counts.
            let sizes: [Int]
            var leadingLength = 1
            var fractionLength = 0

            static var hourMinute: Self { hourMinute(padHourToLength: 1) }
            static var hourMinuteSecond: Self { hourMinuteSecond(padHourToLength: 1) }
            static var minuteSecond: Self { minuteSecond(padMinuteToLength: 1) }
            static func hourMinute(padHourToLength length: Int) -> Self {
                Self(sizes: [3600, 60], leadingLength: length)
            }
            static func hourMinuteSecond(padHourToLength length: Int, fractionalSecondsLength: Int = 0) -> Self {
                Self(sizes: [3600, 60, 1], leadingLength: length, fractionLength: fractionalSecondsLength)
            }
            static func minuteSecond(padMinuteToLength length: Int, fractionalSecondsLength: Int = 0) -> Self {
                Self(sizes: [60, 1], leadingLength: length, fractionLength: fractionalSecondsLength)
            }
        }

        var pattern: Pattern
        var locale: Locale = .current

        func format(_ duration: Duration) -> String {
            let ticksInSecond = Int(pow(10.0, Double(pattern.fractionLength)))
            let smallest = pattern.sizes.last ?? 1
            let exact = abs(duration / Duration.seconds(smallest)) * Double(ticksInSecond)
            let ticks = Int(exact.rounded(.toNearestOrEven))
            var rest = ticks / ticksInSecond * smallest
            var fields: [String] = []
            for size in pattern.sizes {
                fields.append(String(format: "%0*ld", fields.isEmpty ? pattern.leadingLength : 2, rest / size))
                rest %= size
            }
            var text = (duration < .zero && ticks > 0 ? "-" : "") + fields.joined(separator: ":")
            if pattern.fractionLength > 0 {
                text += (locale.decimalSeparator ?? ".") + String(format: "%0*ld", pattern.fractionLength, ticks % ticksInSecond)
            }
            return text
        }
        """

    private static let units = #"""
        /// The raw value is its length in microseconds.
        enum Unit: Int, CaseIterable {
            case weeks = 604_800_000_000, days = 86_400_000_000, hours = 3_600_000_000, minutes = 60_000_000
            case seconds = 1_000_000, milliseconds = 1000, microseconds = 1
        }

        var allowedUnits: Set<Unit>
        var width: UnitWidth
        var maximumUnitCount: Int?
        var locale: Locale = .current

        func format(_ duration: Duration) -> String {
            let total = abs(duration / Duration.microseconds(1))
            let allowed = Unit.allCases.filter { allowedUnits.contains($0) }
            let needed = counts(of: Int(total), in: allowed).map { $0.unit }
            let limit = maximumUnitCount ?? .max
            guard let smallest = needed.count > limit ? needed[limit - 1] : allowed.last else { return "" }
            let rounded = Int((total / Double(smallest.rawValue)).rounded(.toNearestOrEven)) * smallest.rawValue
            var parts = counts(of: rounded, in: allowed)
            if parts.isEmpty { parts = [(smallest, 0)] }
            if duration < .zero { parts[0].count.negate() }
            return width.phrase(of: parts.map { (String("\($0.unit)".dropLast()), $0.count) }, in: locale)
        }

        private func counts(of microseconds: Int, in units: [Unit]) -> [(unit: Unit, count: Int)] {
            var rest = microseconds
            return units.compactMap { unit in
                defer { rest %= unit.rawValue }
                return rest >= unit.rawValue ? (unit, rest / unit.rawValue) : nil
            }
        }
        """#

    private static let formatter = """
        enum UnitsStyle { case positional, abbreviated, short, full, spellOut, brief }

        private static let units: [(option: Calendar.Unit, component: Calendar.Component, name: String)] = [
            (.year, .year, "year"), (.month, .month, "month"), (.weekOfMonth, .weekOfMonth, "week"), (.day, .day, "day"),
            (.hour, .hour, "hour"), (.minute, .minute, "minute"), (.second, .second, "second"),
        ]

        var unitsStyle: UnitsStyle = .positional
        var allowedUnits: Calendar.Unit = []
        var zeroFormattingBehavior: ZeroFormattingBehavior = .default
        var maximumUnitCount = 0
        var calendar: Calendar? = .current

        static func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
            let formatter = DateComponentsFormatter()
            formatter.unitsStyle = unitsStyle
            return formatter.string(from: components)
        }
        func string(from seconds: TimeInterval) -> String? { string(from: Date(), to: Date() + seconds) }
        func string(from components: DateComponents) -> String? {
            Calendar.current.date(byAdding: components, to: Date()).flatMap { string(from: Date(), to: $0) }
        }
        func string(from start: Date, to end: Date) -> String? {
            let allowed = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.option) }
            let wanted = Set(allowed.map { $0.component })
            let components = (calendar ?? .current).dateComponents(wanted, from: min(start, end), to: max(start, end))
            var parts = shown(among: allowed.map { ($0.name, components.value(for: $0.component) ?? 0) })
            if maximumUnitCount > 0 { parts = Array(parts.prefix(maximumUnitCount)) }
            return (end < start ? "-" : "") + text(of: parts)
        }

        private func shown(among parts: [(unit: String, count: Int)]) -> [(unit: String, count: Int)] {
            var behavior = zeroFormattingBehavior
            if behavior.contains(.default) { behavior.formUnion(unitsStyle == .positional ? .dropLeading : .dropAll) }
            let first = parts.firstIndex { $0.count != 0 } ?? parts.count - 1
            let last = parts.lastIndex { $0.count != 0 } ?? parts.count - 1
            return parts.indices.filter { index in
                guard parts[index].count == 0, index != first else { return true }
                return !behavior.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
            }.map { parts[$0] }
        }

        private func text(of parts: [(unit: String, count: Int)]) -> String {
            let locale = calendar?.locale ?? .current
            switch unitsStyle {
            case .full, .spellOut: return UnitWidth.wide.phrase(of: parts, in: locale)
            case .short: return UnitWidth.abbreviated.phrase(of: parts, in: locale)
            case .brief: return parts.map { UnitWidth.abbreviated.phrase(of: [$0], in: locale).replacing(" ", with: "") }.joined(separator: " ")
            case .abbreviated: return UnitWidth.narrow.phrase(of: parts, in: locale)
            case .positional:
                let days = Array(parts.prefix { !["hour", "minute", "second"].contains($0.unit) })
                let clock = parts.dropFirst(days.count).enumerated().map { index, part in
                    String(format: index > 0 || zeroFormattingBehavior.contains(.pad) ? "%02ld" : "%ld", part.count)
                }
                let texts = [UnitWidth.narrow.phrase(of: days, in: locale), clock.joined(separator: ":")]
                return texts.filter { !$0.isEmpty }.joined(separator: " ")
            }
        }
        """
}
