import StoryboxEvaluator
import StoryboxSupport

/// `NumberFormatter`. It keeps only what has been set, and ICU's format for its style and locale supplies the rest.
enum NumberFormatters: LibraryPart {
    /// A property of the formatter that ICU's format has too.
    private struct Setting {
        let name: String
        let type: String
        let read: (ICUNumberFormat) -> Value
        let apply: (Value, ICUNumberFormat) -> Void
    }

    /// The most digits that can be asked for.
    private static let longestNumber = 309

    static var declarations: [NativeDeclaration] {
        [NativeDeclaration("class NumberFormatter: Formatter", source: source) { conversions + properties }]
    }

    private static var conversions: [NativeMember] {
        [
            NativeMember("private func write(_ number: Any) -> String?") { call in
                try call.result(format(of: call).string(from: call.argument(0, as: DecimalDigits.self).text))
            },
            NativeMember("private func read(_ text: String) -> Double?") { call in
                try call.result(format(of: call).number(from: call.argument(0)))
            },
            NativeMember("private func defaultValue(of name: String) -> Any") { call in
                let name: String = try call.argument(0)
                return try settings.first { $0.name == name }?.read(format(of: call)) ?? .void
            },
        ]
    }

    private static var properties: [NativeMember] {
        settings.map { setting in
            NativeMember(
                """
                var \(setting.name): \(setting.type) {
                    get { settings["\(setting.name)"] ?? defaultValue(of: "\(setting.name)") }
                    set { change("\(setting.name)", to: newValue) }
                }
                """)
        }
    }

    /// The receiver as one of ICU's formats.
    private static func format(of call: NativeCall) throws -> ICUNumberFormat {
        let styles: [String: NumberFormat.Style] = [
            "currency": .currency, "percent": .percent, "scientific": .scientific, "spellOut": .spellOut,
            "ordinal": .ordinal,
            "currencyISOCode": .currencyISOCode, "currencyPlural": .currencyPlural,
            "currencyAccounting": .currencyAccounting,
        ]
        let style = try call.property("numberStyle", as: Value.self).caseName ?? ""
        let locale = try call.property("locale", as: LocaleData?.self) ?? call.currentLocale
        guard let format = ICUNumberFormat(styles[style] ?? .decimal, locale: locale) else {
            throw Interruption.mismatch(expected: "a locale that ICU knows")
        }
        if style == "none" { format.setPattern("0") }
        let known = settings
        for entry in try call.property("settings", as: Value.self).table?.entries ?? [] {
            if let unknown = entry.value.unknown { throw Interruption.unknown(unknown) }
            known.first { $0.name == entry.key.text }?.apply(entry.value, format)
        }
        return format
    }

    private static var settings: [Setting] { counts + flags + symbols + texts }

    private static var counts: [Setting] {
        let attributes: [NumberFormat.Attribute] = [
            .minimumIntegerDigits, .maximumIntegerDigits, .minimumFractionDigits, .maximumFractionDigits,
            .minimumSignificantDigits, .maximumSignificantDigits, .groupingSize, .roundingMode,
        ]
        return attributes.map { attribute in
            Setting(name: attribute == .roundingMode ? "roundingNumber" : "\(attribute)", type: "Int") { format in
                .int(format[attribute])
            } apply: { value, format in
                format[attribute] = Int(clamping: value.integer?.number ?? 0).clamped(from: 0, to: longestNumber)
            }
        }
    }

    private static var flags: [Setting] {
        let attributes: [(String, NumberFormat.Attribute)] = [
            ("usesGroupingSeparator", .grouping), ("alwaysShowsDecimalSeparator", .alwaysShowsDecimalSeparator),
            ("usesSignificantDigits", .usesSignificantDigits),
        ]
        return attributes.map { name, attribute in
            Setting(name: name, type: "Bool") { format in
                .bool(format[attribute] == 1)
            } apply: { value, format in
                if case .bool(let isOn) = value { format[attribute] = isOn ? 1 : 0 }
            }
        }
    }

    private static var symbols: [Setting] {
        ICUNumberFormat.Symbol.allCases.map { symbol in
            Setting(name: "\(symbol)", type: "String!") { format in
                .string(format[symbol])
            } apply: { value, format in
                format[symbol] = value.text ?? ""
            }
        }
    }

    private static var texts: [Setting] {
        let pattern = Setting(name: "positiveFormat", type: "String!") {
            .string($0.pattern)
        } apply: { value, format in
            format.setPattern(String(value.text?.prefix(longestNumber) ?? ""))
        }
        return [pattern]
            + ICUNumberFormat.Text.allCases.map { attribute in
                Setting(name: "\(attribute)", type: "String!") { format in
                    .string(format[attribute])
                } apply: { value, format in
                    format[attribute] = value.text ?? ""
                }
            }
    }

    private static let source = """
        enum Style: UInt {
            case none, decimal, currency, percent, scientific, spellOut, ordinal
            case currencyISOCode = 8, currencyPlural, currencyAccounting
        }
        enum RoundingMode: UInt { case ceiling, floor, down, up, halfEven, halfDown, halfUp }

        var numberStyle: Style = .none
        var locale: Locale! = .current
        var roundingMode: RoundingMode = .halfEven { didSet { roundingNumber = Int(roundingMode.rawValue) } }
        var multiplier: NSNumber?
        var zeroSymbol: String?
        var isLenient = false
        var generatesDecimalNumbers = false
        /// In the order in which they were set, since one can undo another.
        private var settings: [String: Any] = [:]

        static func localizedString(from number: NSNumber, number style: Style) -> String {
            let formatter = NumberFormatter()
            formatter.numberStyle = style
            return formatter.string(from: number) ?? ""
        }

        override func string(for value: Any?) -> String? { (value as? NSNumber).flatMap { string(from: $0) } }
        func string(from number: NSNumber) -> String? {
            if let zeroSymbol, number.doubleValue == 0 { return zeroSymbol }
            guard let multiplier else { return write(number) }
            return write(number.doubleValue * multiplier.doubleValue / (numberStyle == .percent ? 100 : 1))
        }
        func number(from text: String) -> NSNumber? {
            read(text.trimmingCharacters(in: .whitespaces)).map { NSDecimalNumber(value: $0) }
        }
        func copy(with zone: Any?) -> Any {
            let copy = NumberFormatter()
            (copy.numberStyle, copy.locale, copy.roundingMode) = (numberStyle, locale, roundingMode)
            (copy.multiplier, copy.zeroSymbol, copy.settings) = (multiplier, zeroSymbol, settings)
            return copy
        }

        private func change(_ name: String, to value: Any?) {
            settings[name] = nil
            settings[name] = value
        }
        """
}
