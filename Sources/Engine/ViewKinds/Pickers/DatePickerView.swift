import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// `UIDatePicker`, as wheels in the order and the words of the story's locale.
package struct DatePickerView: ViewKind {
    enum Mode: String, PropertyChoice {
        case time, date, dateAndTime, countDownTimer
    }

    /// Each wheel's share of the width, roughly by the length of its words. A wheel of two digits has 1.
    private enum WheelWeight {
        static let dayWithNames = 3.5
        static let monthName = 2.0
        static let year = 1.2
        static let dayPeriod = 1.2
    }

    /// UIKit allows no interval above half an hour.
    private static let longestMinuteInterval = 30
    private static let secondsPerDay = 24 * 60 * 60

    private var mode = Mode.dateAndTime
    private var date = Moment.sample
    private var minuteInterval = 1
    private var countDownSeconds = 60

    package init() {}

    package static let properties: Properties<DatePickerView> =
        .controlProperties() + .ignoring("minimumDate", "maximumDate", "preferredDatePickerStyle", "locale", "timeZone")
        + [
            "datePickerMode": .stored(\.mode),
            "date": Property(type: .date) { picker, value in
                if case .date(let date) = value { picker.date = date }
            },
            "minuteInterval": .stored(\.minuteInterval),
            "countDownDuration": .stored(\.countDownSeconds),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let locale = environment.traits.locale
        let wheels =
            switch mode {
            case .time: timeWheels(in: locale)
            case .date: dateWheels(in: locale)
            case .dateAndTime: [dayWheel(in: locale)] + timeWheels(in: locale)
            case .countDownTimer: countDownWheels(in: locale)
            }
        return WheelsLayout(wheels, in: &view, environment: environment)
    }

    private var minuteStep: Int { minuteInterval.clamped(from: 1, to: Self.longestMinuteInterval) }

    // The letters below are those of ICU's date patterns. `Moment.pattern` puts them in a locale's own form.

    /// `Sat Jun 15`.
    private func dayWheel(in locale: String) -> Wheel {
        wheel(Moment.pattern(for: "EEEMMMd", in: locale), .day, weight: WheelWeight.dayWithNames, in: locale)
    }

    private func dateWheels(in locale: String) -> [Wheel] {
        func field(_ skeleton: String, _ unit: Moment.Unit, weight: Double = 1) -> Wheel {
            wheel(Moment.pattern(for: skeleton, in: locale), unit, weight: weight, in: locale)
        }
        return order(of: "yMd", in: Moment.pattern(for: "yMMMMd", in: locale)).map { letter in
            switch letter {
            case "y": field("y", .year, weight: WheelWeight.year)
            case "M": field("MMMM", .month, weight: WheelWeight.monthName)
            default: field("d", .day)
            }
        }
    }

    private func timeWheels(in locale: String) -> [Wheel] {
        let minutes = wheel("mm", .minute, step: minuteStep, in: locale)
        let pattern = Moment.pattern(for: "jm", in: locale)
        let has24Hours = pattern.contains("H")
        guard !has24Hours else { return [wheel("HH", .hour, in: locale), minutes] }

        let clock = [wheel("h", .hour, in: locale), minutes]
        let period = dayPeriodWheel(in: locale)
        let periodLeads = pattern.first == "a"
        return periodLeads ? [period] + clock : clock + [period]
    }

    /// AM and PM. Its rows are twelve hours apart, and it ends where the day does.
    private func dayPeriodWheel(in locale: String) -> Wheel {
        let today = date.written(in: locale, pattern: "d")
        return Self.wheel(weight: WheelWeight.dayPeriod) { [date] distance in
            let other = date.adding(12 * distance, .hour)
            guard other.written(in: locale, pattern: "d") == today else { return nil }
            return other.written(in: locale, pattern: "a")
        }
    }

    private func countDownWheels(in locale: String) -> [Wheel] {
        /// Only the selected row shows the unit.
        func wheel(_ unit: String, value: Int, step: Int, limit: Int) -> Wheel {
            Self.wheel { distance in
                let number = value + distance * step
                guard (0..<limit).contains(number) else { return nil }
                return NumberFormat.string(from: Double(number), skeleton: distance == 0 ? unit : "", in: locale)
            }
        }
        let minutes = countDownSeconds.clamped(from: 0, to: Self.secondsPerDay - 1) / 60
        return [
            wheel("unit/hour unit-width-full-name", value: minutes / 60, step: 1, limit: 24),
            wheel("unit/minute", value: minutes % 60, step: minuteStep, limit: 60),
        ]
    }

    /// The letters of `fields` in the order in which a pattern first has them, outside its quoted words.
    private func order(of fields: String, in pattern: String) -> [Character] {
        let pieces = pattern.split(separator: "'", omittingEmptySubsequences: false)
        // Every second piece lies between quotes, as `de` does in `d 'de' MMMM`.
        let unquoted = pieces.enumerated().flatMap { index, piece in index.isMultiple(of: 2) ? Array(piece) : [] }
        func position(of field: Character) -> Int { unquoted.firstIndex(of: field) ?? 0 }
        return fields.sorted { position(of: $0) < position(of: $1) }
    }

    /// A wheel whose rows are `step` units apart, around the picker's date.
    private func wheel(_ pattern: String, _ unit: Moment.Unit, step: Int = 1, weight: Double = 1, in locale: String)
        -> Wheel
    {
        Self.wheel(weight: weight) { [date] distance in
            date.adding(distance * step, unit).written(in: locale, pattern: pattern)
        }
    }

    private static func wheel(weight: Double = 1, title: @escaping (_ distance: Int) -> String?) -> Wheel {
        Wheel(weight: weight) { distance in
            guard let title = title(distance) else { return nil }
            return .part(WheelsLayout.label(DisplayText(title)))
        }
    }
}
