import StoryboxEvaluator

/// The units that a `Measurement` can have.
enum MeasurementUnits: LibraryPart {
    /// Its name in Swift, its symbol, its size in the base unit, and its name in ICU.
    private typealias Row = (name: String, symbol: String, size: Double, icuName: String)

    private static var dimensions: [(type: String, rows: () -> [Row])] {
        [
            ("UnitLength", length), ("UnitMass", mass), ("UnitDuration", duration), ("UnitTemperature", temperature),
            ("UnitSpeed", speed), ("UnitVolume", volume), ("UnitArea", area), ("UnitEnergy", energy),
            ("UnitPower", power),
            ("UnitPressure", pressure), ("UnitAngle", angle), ("UnitInformationStorage", storage),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class Unit: NSObject", source: unit) { [everyUnit] },
            NativeDeclaration("class Dimension: Unit", source: dimension),
            NativeDeclaration("class UnitConverterLinear", source: converter),
        ] + dimensions.map { type, rows in NativeDeclaration("class \(type): Dimension") { members(of: type, rows()) } }
    }

    /// These give `.meters` a meaning where the evaluator knows only that some unit is wanted.
    private static var everyUnit: NativeMember {
        let units = dimensions.flatMap { type, rows in
            rows().map { "static var \($0.name): \(type) { \(type).\($0.name) }" }
        }
        return NativeMember(units.joined(separator: "\n"))
    }

    /// The first row is the base unit.
    private static func members(of type: String, _ rows: [Row]) -> [NativeMember] {
        let zeros = ["celsius": 273.15, "fahrenheit": 255.37222222222427]
        let units = rows.map { row in
            let converter = "UnitConverterLinear(coefficient: \(row.size), constant: \(zeros[row.name] ?? 0))"
            let arguments = "symbol: \"\(row.symbol)\", converter: \(converter), icuName: \"\(row.icuName)\""
            return "static let \(row.name) = \(type)(\(arguments))"
        }
        return (units + ["static func baseUnit() -> \(type) { \(rows[0].name) }"]).map(NativeMember.init)
    }

    private static let unit = """
        let symbol: String

        init(symbol: String) { self.symbol = symbol }
        override var hash: Int { symbol.hashValue }
        override func isEqual(_ other: Any?) -> Bool { (other as? Unit)?.symbol == symbol }
        """

    private static let dimension = """
        let converter: UnitConverterLinear
        private let icuName: String?

        init(symbol: String, converter: UnitConverterLinear, icuName: String? = nil) {
            self.converter = converter
            self.icuName = icuName
            super.init(symbol: symbol)
        }
        """

    private static let converter = """
        let coefficient: Double
        let constant: Double

        init(coefficient: Double, constant: Double = 0) {
            self.coefficient = coefficient
            self.constant = constant
        }
        func baseUnitValue(fromValue value: Double) -> Double { value * coefficient + constant }
        func value(fromBaseUnitValue value: Double) -> Double { (value - constant) / coefficient }
        """

    private static func length() -> [Row] {
        [
            ("meters", "m", 1, "meter"), ("kilometers", "km", 1000, "kilometer"),
            ("centimeters", "cm", 0.01, "centimeter"),
            ("millimeters", "mm", 0.001, "millimeter"), ("inches", "in", 0.0254, "inch"),
            ("feet", "ft", 0.3048, "foot"),
            ("yards", "yd", 0.9144, "yard"), ("miles", "mi", 1609.344, "mile"),
            ("nauticalMiles", "NM", 1852, "nautical-mile"),
        ]
    }

    private static func mass() -> [Row] {
        [
            ("kilograms", "kg", 1, "kilogram"), ("grams", "g", 0.001, "gram"), ("milligrams", "mg", 1e-6, "milligram"),
            ("ounces", "oz", 0.0283495, "ounce"), ("pounds", "lb", 0.453592, "pound"),
            ("stones", "st", 6.35029, "stone"),
        ]
    }

    private static func duration() -> [Row] {
        [
            ("seconds", "s", 1, "second"), ("minutes", "min", 60, "minute"), ("hours", "hr", 3600, "hour"),
            ("milliseconds", "ms", 0.001, "millisecond"), ("nanoseconds", "ns", 1e-9, "nanosecond"),
        ]
    }

    private static func temperature() -> [Row] {
        [
            ("kelvin", "K", 1, "kelvin"), ("celsius", "°C", 1, "celsius"),
            ("fahrenheit", "°F", 0.55555555555556, "fahrenheit"),
        ]
    }

    private static func speed() -> [Row] {
        [
            ("metersPerSecond", "m/s", 1, "meter-per-second"),
            ("kilometersPerHour", "km/h", 0.277778, "kilometer-per-hour"),
            ("milesPerHour", "mph", 0.44704, "mile-per-hour"), ("knots", "kn", 0.514444, "knot"),
        ]
    }

    private static func volume() -> [Row] {
        [
            ("liters", "L", 1, "liter"), ("milliliters", "mL", 0.001, "milliliter"),
            ("cubicMeters", "m³", 1000, "cubic-meter"),
            ("teaspoons", "tsp", 0.00492892, "teaspoon"), ("tablespoons", "tbsp", 0.0147868, "tablespoon"),
            ("fluidOunces", "fl oz", 0.0295735, "fluid-ounce"), ("cups", "cup", 0.24, "cup"),
            ("pints", "pt", 0.473176, "pint"),
            ("gallons", "gal", 3.78541, "gallon"),
        ]
    }

    private static func area() -> [Row] {
        [
            ("squareMeters", "m²", 1, "square-meter"), ("squareKilometers", "km²", 1e6, "square-kilometer"),
            ("squareFeet", "ft²", 0.092903, "square-foot"), ("acres", "ac", 4046.86, "acre"),
            ("hectares", "ha", 1e4, "hectare"),
        ]
    }

    private static func energy() -> [Row] {
        [
            ("joules", "J", 1, "joule"), ("kilojoules", "kJ", 1000, "kilojoule"), ("calories", "cal", 4.184, "calorie"),
            ("kilocalories", "kCal", 4184, "kilocalorie"), ("kilowattHours", "kWh", 3.6e6, "kilowatt-hour"),
        ]
    }

    private static func power() -> [Row] {
        [("watts", "W", 1, "watt"), ("kilowatts", "kW", 1000, "kilowatt"), ("horsepower", "hp", 745.7, "horsepower")]
    }

    private static func pressure() -> [Row] {
        [
            ("newtonsPerMetersSquared", "N/m²", 1, "pascal"), ("hectopascals", "hPa", 100, "hectopascal"),
            ("kilopascals", "kPa", 1000, "kilopascal"), ("bars", "bar", 1e5, "bar"),
            ("millibars", "mbar", 100, "millibar"),
            ("inchesOfMercury", "inHg", 3386.39, "inch-ofhg"),
        ]
    }

    private static func angle() -> [Row] {
        [
            ("degrees", "°", 1, "degree"), ("radians", "rad", 180 / .pi, "radian"),
            ("revolutions", "rev", 360, "revolution"),
        ]
    }

    private static func storage() -> [Row] {
        [
            ("bytes", "B", 1, "byte"), ("bits", "bit", 0.125, "bit"), ("kilobytes", "kB", 1e3, "kilobyte"),
            ("megabytes", "MB", 1e6, "megabyte"), ("gigabytes", "GB", 1e9, "gigabyte"),
            ("terabytes", "TB", 1e12, "terabyte"),
        ]
    }
}
