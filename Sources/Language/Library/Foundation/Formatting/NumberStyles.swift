import StoryboxEvaluator

/// The format styles of numbers. Each collects the parts of one of ICU's skeletons, and serves every type of number.
enum NumberStyles: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("enum NumberFormatStyleConfiguration", source: configuration),
            NativeDeclaration("protocol SkeletonFormatStyle: LocalizedFormatStyle", source: modifiers),
            NativeDeclaration("struct NumberFormatStyle: SkeletonFormatStyle", source: styles),
            NativeDeclaration(
                "extension FormatStyle where Self == NumberFormatStyle",
                source: "static var number: NumberFormatStyle { .init() }"),
            NativeDeclaration(
                "extension FormatStyle where Self == NumberFormatStyle.Percent",
                source: "static var percent: NumberFormatStyle.Percent { .init() }"),
            NativeDeclaration(
                "extension FormatStyle where Self == NumberFormatStyle.Currency",
                source: "static func currency(code: String) -> NumberFormatStyle.Currency { .init(code: code) }"),
            NativeDeclaration(
                "extension Numeric",
                source: """
                    init(_ text: String, format: some FormatStyle, lenient: Bool = true) throws {
                        self.init(try format.parse(text))
                    }
                    """),
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                typealias IntegerFormatStyle<Value> = NumberFormatStyle
                typealias FloatingPointFormatStyle<Value> = NumberFormatStyle
                typealias CurrencyFormatStyleConfiguration = NumberFormatStyleConfiguration
                """)
        ]
    }

    private static let configuration = """
        enum Grouping: String { case automatic = "group-auto", never = "group-off" }
        enum Notation: String { case automatic = "notation-simple", scientific, compactName = "compact-short" }
        enum DecimalSeparatorDisplayStrategy: String { case automatic = "decimal-auto", always = "decimal-always" }
        enum Presentation: String {
            case narrow = "unit-width-narrow", standard = "unit-width-short", isoCode = "unit-width-iso-code"
            case fullName = "unit-width-full-name"
        }

        struct SignDisplayStrategy: Hashable {
            let skeleton: String

            static var automatic: Self { Self(skeleton: "sign-auto") }
            static var never: Self { Self(skeleton: "sign-never") }
            static var accounting: Self { Self(skeleton: "sign-accounting") }
            static func always(includingZero: Bool = true) -> Self {
                Self(skeleton: includingZero ? "sign-always" : "sign-except-zero")
            }
            static func always(showZero: Bool) -> Self { always(includingZero: showZero) }
        }

        struct Precision: Hashable {
            let skeleton: String

            static func fractionLength(_ length: Any) -> Self {
                let digits = pattern(of: length, required: "0")
                return Self(skeleton: digits.isEmpty ? "precision-integer" : "." + digits)
            }
            static func significantDigits(_ count: Any) -> Self {
                let digits = pattern(of: count, required: "@")
                return Self(skeleton: digits.hasPrefix("@") ? digits : "@" + digits.dropFirst())
            }
            static func integerLength(_ length: Any) -> Self {
                Self(skeleton: "integer-width/" + String(pattern(of: length, required: "0").reversed()))
            }
            static func integerAndFractionLength(integer: Int, fraction: Int) -> Self {
                integerAndFractionLength(integerLimits: integer...integer, fractionLimits: fraction...fraction)
            }
            static func integerAndFractionLength(integerLimits: Any, fractionLimits: Any) -> Self {
                Self(skeleton: integerLength(integerLimits).skeleton + " " + fractionLength(fractionLimits).skeleton)
            }

            /// A sign for each digit that is required, and `#` for each more that is allowed.
            private static func pattern(of countOrRange: Any, required: String) -> String {
                let unlimited = 0..<1000
                let counts = (countOrRange as? Int).map { $0..<$0 + 1 } ?? unlimited.covered(by: countOrRange)
                let limits = counts.clamped(to: unlimited)
                let more =
                    limits.upperBound == unlimited.upperBound
                    ? "+" : String(repeating: "#", count: max(limits.count - 1, 0))
                return String(repeating: required, count: limits.lowerBound) + more
            }
        }
        """

    private static let modifiers = #"""
        typealias Configuration = NumberFormatStyleConfiguration

        func grouping(_ group: Configuration.Grouping) -> Self { setting("grouping", group.rawValue) }
        func notation(_ notation: Configuration.Notation) -> Self { setting("notation", notation.rawValue) }
        func precision(_ precision: Configuration.Precision) -> Self { setting("precision", precision.skeleton) }
        func presentation(_ width: Configuration.Presentation) -> Self { setting("width", width.rawValue) }
        func sign(strategy: Configuration.SignDisplayStrategy) -> Self { setting("sign", strategy.skeleton) }
        func decimalSeparator(strategy: Configuration.DecimalSeparatorDisplayStrategy) -> Self {
            setting("separator", strategy.rawValue)
        }
        func scale(_ factor: Double) -> Self { setting("scale", "scale/\(factor)") }
        func rounded(rule: FloatingPointRoundingRule = .toNearestOrEven, increment: Any? = nil) -> Self {
            let modes: [FloatingPointRoundingRule: String] = [
                .toNearestOrAwayFromZero: "half-up", .toNearestOrEven: "half-even", .up: "ceiling", .down: "floor",
                .towardZero: "down", .awayFromZero: "up",
            ]
            let style = setting("rounding", "rounding-mode-" + modes[rule]!)
            guard let increment else { return style }
            return style.setting("precision", "precision-increment/" + NSNumber(value: increment).stringValue)
        }

        func format(_ number: Any) -> String { locale.write(number, skeleton: skeleton) }
        func parse(_ text: String) throws -> Double {
            let formatter = NumberFormatter()
            formatter.locale = locale
            formatter.numberStyle = .decimal
            let digits = text.trimmingCharacters(
                in: CharacterSet.decimalDigits.union(CharacterSet(charactersIn: "-.,")).inverted)
            guard let number = formatter.number(from: digits)?.doubleValue else { throw CocoaError(.formatting) }
            return self is NumberFormatStyle.Percent ? number / 100 : number
        }

        private var skeleton: String { parts.values.joined(separator: " ") }
        private func setting(_ name: String, _ part: String) -> Self { changed { $0.parts[name] = part } }
        """#

    private static let styles = """
        struct Percent: SkeletonFormatStyle {
            var locale: Locale = .current
            var parts = ["unit": "percent"]

            /// A whole number is already a percentage, whereas any other is a share of one.
            func format(_ number: Any) -> String {
                let isScaled = number is any BinaryInteger || parts["scale"] != nil
                return locale.write(number, skeleton: (isScaled ? self : scale(100)).skeleton)
            }
        }

        struct Currency: SkeletonFormatStyle {
            let currencyCode: String
            var locale: Locale
            var parts: [String: String]

            init(code: String, locale: Locale = .current) {
                currencyCode = code
                self.locale = locale
                parts = ["unit": "currency/" + code]
            }
        }

        var locale: Locale = .current
        var parts: [String: String] = [:]
        """
}
