import StoryboxEvaluator

/// `Measurement`, and the ways to write one.
enum Measurements: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration(
                "struct Measurement<UnitType: Unit>: Hashable, Comparable, CustomStringConvertible", source: measurement
            ),
            NativeDeclaration("struct MeasurementFormatStyle: LocalizedFormatStyle", source: style),
            NativeDeclaration("class MeasurementFormatter: Formatter", source: formatter) {
                [.optionSet("UnitOptions", ["providedUnit": 1, "naturalScale": 2, "temperatureWithoutUnit": 4])]
            },
            NativeDeclaration(
                "extension FormatStyle where Self == MeasurementFormatStyle",
                source: """
                    static func measurement(
                        width: UnitWidth, usage: MeasurementFormatStyle.Usage = .general,
                        numberFormatStyle: NumberFormatStyle? = nil
                    ) -> MeasurementFormatStyle {
                        .init(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
                    }
                    """),
        ]
    }

    private static let measurement = #"""
        typealias FormatStyle = MeasurementFormatStyle

        var value: Double
        let unit: UnitType

        var description: String { "\(value) \(unit.symbol)" }
        private var baseValue: Double { unit.converter.baseUnitValue(fromValue: value) }

        func converted(to other: UnitType) -> Self {
            unit == other ? self : Self(value: other.converter.value(fromBaseUnitValue: baseValue), unit: other)
        }
        mutating func convert(to other: UnitType) { self = converted(to: other) }

        static func + (x: Self, y: Self) -> Self {
            guard x.unit != y.unit else { return Self(value: x.value + y.value, unit: x.unit) }
            return Self(value: x.baseValue + y.baseValue, unit: type(of: x.unit).baseUnit())
        }
        static func - (x: Self, y: Self) -> Self {
            guard x.unit != y.unit else { return Self(value: x.value - y.value, unit: x.unit) }
            return Self(value: x.baseValue - y.baseValue, unit: type(of: x.unit).baseUnit())
        }
        static func * (x: Self, factor: Double) -> Self { Self(value: x.value * factor, unit: x.unit) }
        static func * (factor: Double, x: Self) -> Self { x * factor }
        static func / (x: Self, divisor: Double) -> Self { Self(value: x.value / divisor, unit: x.unit) }
        static func == (x: Self, y: Self) -> Bool { x.unit == y.unit ? x.value == y.value : x.baseValue == y.baseValue }
        static func < (x: Self, y: Self) -> Bool { x.unit == y.unit ? x.value < y.value : x.baseValue < y.baseValue }
        """#

    private static let style = #"""
        /// The raw values are ICU's.
        enum Usage: String {
            case general = "default", personHeight = "person-height", person, personWeight = "person", road, weather,
                food
            case wind, asProvided
        }

        var width: UnitWidth = .abbreviated
        var locale: Locale = .current
        var usage: Usage = .general
        var numberFormatStyle: NumberFormatStyle?

        func format(_ measurement: Measurement<Dimension>) -> String {
            let digits = numberFormatStyle?.skeleton ?? ""
            guard let name = measurement.unit.icuName else {
                return locale.write(measurement.value, skeleton: digits) + " " + measurement.unit.symbol
            }
            // ICU has a preferred unit only for some dimensions.
            let isConverted =
                usage != .asProvided && !(measurement.unit is UnitAngle || measurement.unit is UnitInformationStorage)
            let conversion = isConverted ? "usage/" + usage.rawValue : ""
            return locale.write(measurement.value, skeleton: "unit/\(name) \(width.skeleton) \(conversion) \(digits)")
        }
        """#

    private static let formatter = """
        var unitOptions: UnitOptions = []
        var unitStyle: UnitStyle = .medium
        var locale: Locale! = .current
        var numberFormatter: NumberFormatter! = {
            let formatter = NumberFormatter()
            formatter.numberStyle = .decimal
            return formatter
        }()

        func string(from unit: Unit) -> String { unit.symbol }
        func string(from measurement: Measurement<Dimension>) -> String {
            let digits = numberFormatter.minimumFractionDigits...numberFormatter.maximumFractionDigits
            let hidesScale = unitOptions.contains(.temperatureWithoutUnit) && measurement.unit is UnitTemperature
            let number = NumberFormatStyle(locale: locale).precision(.fractionLength(digits))
            guard !hidesScale else { return number.format(measurement.value) + "°" }
            let style = MeasurementFormatStyle(
                width: unitStyle == .long ? .wide : unitStyle == .short ? .narrow : .abbreviated, locale: locale,
                usage: unitOptions.contains(.providedUnit) ? .asProvided : .general, numberFormatStyle: number)
            return style.format(measurement)
        }
        """
}
