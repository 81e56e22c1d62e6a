import FoundationEssentials
import StoryboxEvaluator

/// `Decimal`.
enum Decimals: LibraryPart {
    /// No greater power of ten can be held.
    private static let greatestExponent = 127

    static var declarations: [NativeDeclaration] {
        let conformances = "SignedNumeric, Strideable, Hashable, ExpressibleByFloatLiteral, CustomStringConvertible"
        return [NativeDeclaration("struct Decimal: \(conformances)", source: source) { members + operators }]
    }

    static var globals: [NativeMember] {
        [
            .function("func pow(_ x: Decimal, _ y: Int) -> Decimal") { (base: Decimal, exponent: Int) -> Decimal in
                guard exponent.magnitude <= Int16.max else { return .nan }
                return exponent < 0 ? 1 / pow(base, -exponent) : pow(base, exponent)
            },
            NativeMember(
                """
                func NSDecimalRound(
                    _ result: inout Decimal, _ number: inout Decimal, _ scale: Int, _ mode: Decimal.RoundingMode
                ) {
                    result = number.rounded(toPlaces: scale, by: mode)
                }
                """),
        ]
    }

    private static var members: [NativeMember] {
        [
            .function("init(_ number: some Numeric)") { (number: DecimalDigits) in decimal(number.text) ?? .nan },
            .function("private init?(digits: String)", decimal),
            .property("var isNaN: Bool", \Decimal.isNaN),
            .property("var exponent: Int", \Decimal.exponent),
            .property("var significand: Decimal", \Decimal.significand),
            .function("static var nan: Decimal") { Decimal.nan },
            .function("static var pi: Decimal") { Decimal.pi },
            .function("static var greatestFiniteMagnitude: Decimal") { Decimal.greatestFiniteMagnitude },
        ]
    }

    private static var operators: [NativeMember] {
        let arithmetic: [(String, (Decimal, Decimal) -> Decimal)] = [("+", (+)), ("-", (-)), ("*", (*)), ("/", (/))]
        let comparisons: [(String, (Decimal, Decimal) -> Bool)] = [("==", (==)), ("<", (<))]
        return arithmetic.map { name, apply in
            .function("static func \(name) (x: Decimal, y: Decimal) -> Decimal", apply)
        }
            + comparisons.map { name, apply in .function("static func \(name) (x: Decimal, y: Decimal) -> Bool", apply)
            }
    }

    /// Reads as much of the text as is a number. Foundation's reader can overflow on a long exponent.
    private static func decimal(_ text: String) -> Decimal? {
        let exponent = text.drop { $0 != "e" && $0 != "E" }.dropFirst().drop { $0 == "-" || $0 == "+" }.prefix(
            while: \.isNumber)
        guard exponent.isEmpty || Int(exponent) ?? .max <= greatestExponent, text.utf8.count <= greatestExponent else {
            return nil
        }
        return Decimal(string: text)
    }

    private static let source = #"""
        typealias Stride = Decimal
        typealias FormatStyle = NumberFormatStyle
        enum RoundingMode: UInt { case plain, down, up, bankers }

        init() { self.init(0) }
        init(integerLiteral number: Int) { self.init(number) }
        init(floatLiteral number: Double) { self.init(number) }
        init?(string text: String, locale: Locale? = nil) {
            self.init(digits: text.replacing(locale?.decimalSeparator ?? ".", with: "."))
        }
        init(sign: FloatingPointSign, exponent: Int, significand: Decimal) {
            self = (sign == .minus ? -significand : significand) * pow(Decimal(10), exponent)
        }

        var description: String { "\(self)" }
        var magnitude: Decimal { isSignMinus ? -self : self }
        var isZero: Bool { self == Decimal() }
        var isFinite: Bool { !isNaN }
        var isSignMinus: Bool { self < Decimal() }
        var sign: FloatingPointSign { isSignMinus ? .minus : .plus }
        static prefix func - (x: Decimal) -> Decimal { Decimal() - x }

        private func rounded(toPlaces places: Int, by mode: RoundingMode) -> Decimal {
            let scale = pow(Decimal(10), places)
            let scaled = magnitude * scale
            let digits = String(scaled.description.prefix { $0 != "." })
            guard let whole = Decimal(digits: digits), whole != scaled else { return self }
            let twiceRest = (scaled - whole) * 2
            let growsAway =
                switch mode {
                case .plain: twiceRest >= 1
                case .down: isSignMinus
                case .up: !isSignMinus
                case .bankers: twiceRest > 1 || (twiceRest == 1 && "13579".contains(digits.last!))
                }
            let size = (growsAway ? whole + 1 : whole) / scale
            return isSignMinus ? -size : size
        }
        """#
}

extension Decimal: NativeRepresentable {
    package static var nativeTypeName: String { "Decimal" }
}
