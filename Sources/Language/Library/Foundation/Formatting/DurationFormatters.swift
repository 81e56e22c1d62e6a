import StoryboxEvaluator

/// `DateComponentsFormatter`, and the units that it may be told to use.
enum DurationFormatters: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension Calendar") { [units] },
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
        ]
    }

    private static var units: NativeMember {
        .optionSet(
            "Unit",
            [
                "year": 1, "month": 2, "weekOfMonth": 4, "day": 8, "hour": 16, "minute": 32, "second": 64,
                "nanosecond": 0,
            ])
    }

    private static let formatter = """
        enum UnitsStyle { case positional, abbreviated, short, full, spellOut, brief }

        private static let units: [(option: Calendar.Unit, component: Calendar.Component, name: String)] = [
            (.year, .year, "year"), (.month, .month, "month"), (.weekOfMonth, .weekOfMonth, "week"),
            (.day, .day, "day"),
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
            case .brief:
                return parts.map { UnitWidth.abbreviated.phrase(of: [$0], in: locale).replacing(" ", with: "") }.joined(
                    separator: " ")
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
