import StoryboxEvaluator

/// Lengths of time, written as on a clock or as a list of units.
enum DurationStyles: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let styles = [
            NativeDeclaration("struct TimeFormatStyle: LocalizedFormatStyle", source: time),
            NativeDeclaration("struct UnitsFormatStyle: LocalizedFormatStyle", source: units),
        ]
        return [
            NativeDeclaration("extension Duration", nested: styles),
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
                text +=
                    (locale.decimalSeparator ?? ".")
                    + String(format: "%0*ld", pattern.fractionLength, ticks % ticksInSecond)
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

}
