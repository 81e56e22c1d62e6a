import StoryboxEvaluator

/// Every way to look up a localised string. Whatever bundle is named, the table nearest to the code answers.
enum LocalizedStrings: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let value = NativeDeclaration(
            "struct LocalizationValue: Equatable, ExpressibleByStringInterpolation", source: Self.value)
        return [
            NativeDeclaration("extension String", nested: [value], source: string) { lookUps },
            NativeDeclaration(
                "struct LocalizedStringResource: Equatable, ExpressibleByStringInterpolation", source: resource),
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol CustomLocalizedStringResourceConvertible {}

                func NSLocalizedString(
                    _ key: String, tableName: String? = nil, bundle: Bundle? = nil, value: String = "", comment: String
                ) -> String {
                    String.localizedFormat(forKey: key, table: tableName, fallback: value.isEmpty ? key : value)
                }
                """)
        ]
    }

    private static var lookUps: [NativeMember] {
        [
            NativeMember("private static func specifier(for value: Any) -> String") {
                .string(specifier(for: $0.arguments[0]))
            },
            NativeMember(
                "private static func localizedFormat(forKey key: String, table: String?, fallback: String) -> String"
            ) { call in
                var request = try request(of: call)
                request.hasOwnText = try call.argument(2, as: String.self) != request.key
                guard let format = call.surroundings.localize(request) else { return call.arguments[2] }
                call.interpreter.service(FormatOrigins.self).requests[format] = request
                return .string(format)
            },
            NativeMember(
                "private init(localizing key: String, table: String?, fallback: String, arguments: [Any])"
            ) { call in
                let arguments = try FormatArguments(call.arguments[3], of: call)
                var request = try request(of: call)
                request.arguments = arguments.values
                let fallback: String = try call.argument(2)
                if let text = call.surroundings.localize(request) { return arguments.result(text) }
                // A string with nothing interpolated is no format, so a percent sign in it stays.
                let format = arguments.values.isEmpty ? fallback.replacing("%", with: "%%") : fallback
                return arguments.result(arguments.filling(format, locale: call.surroundings.locale()))
            },
        ]
    }

    /// What stands for an interpolated value in a key.
    private static func specifier(for value: Value) -> String {
        if let type = value.integer?.type { return (type.bitWidth == 64 ? "%ll" : "%") + (type.isSigned ? "d" : "u") }
        switch value {
        case .double: return "%lf"
        case .float: return "%f"
        default: return "%@"
        }
    }

    /// From the first two arguments, which are the key and the table.
    private static func request(of call: NativeCall) throws -> Surroundings.StringRequest {
        let table: String? = try call.argument(1)
        return Surroundings.StringRequest(key: try call.argument(0), table: table == "" ? nil : table, site: call.site)
    }

    private static let string = """
        init(
            localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
            comment: String? = nil
        ) {
            self.init(localizing: value.key, table: table, fallback: value.key, arguments: value.arguments)
        }
        init(
            localized key: String, defaultValue value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
            locale: Locale? = nil, comment: String? = nil
        ) {
            self.init(localizing: key, table: table, fallback: value.key, arguments: value.arguments)
        }
        @_disfavoredOverload init(localized resource: LocalizedStringResource) {
            self.init(localized: resource.key, defaultValue: resource.defaultValue, table: resource.table)
        }
        """

    private static let value = #"""
        struct StringInterpolation: StringInterpolationProtocol {
            var key = ""
            var arguments: [Any] = []

            init(literalCapacity: Int, interpolationCount: Int) {}
            mutating func appendLiteral(_ literal: String) { key += literal.replacing("%", with: "%%") }
            mutating func appendInterpolation(_ value: Any) {
                appendInterpolation(value, specifier: String.specifier(for: value))
            }
            mutating func appendInterpolation(_ value: Any, format: some FormatStyle) {
                appendInterpolation(format.format(value), specifier: "%@")
            }
            mutating func appendInterpolation(_ value: Any, specifier: String) {
                key += specifier
                arguments.append(value)
            }
        }

        let key: String
        let arguments: [Any]

        init(_ key: String) {
            self.key = key
            arguments = []
        }
        init(stringLiteral key: String) { self.init(key) }
        init(stringInterpolation: StringInterpolation) {
            key = stringInterpolation.key
            arguments = stringInterpolation.arguments
        }
        """#

    private static let resource = """
        typealias StringInterpolation = String.LocalizationValue.StringInterpolation

        enum BundleDescription {
            case main
            case forClass(Any)
            case atURL(URL)
        }

        let key: String
        let defaultValue: String.LocalizationValue
        let table: String?
        var locale: Locale

        init(
            _ key: String, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
            bundle: Any? = nil, comment: String? = nil
        ) {
            self.key = key
            self.defaultValue = defaultValue
            self.table = table
            self.locale = locale
        }
        init(
            _ value: String.LocalizationValue, table: String? = nil, locale: Locale = .current, bundle: Any? = nil,
            comment: String? = nil
        ) {
            self.init(value.key, defaultValue: value, table: table, locale: locale)
        }
        init(stringLiteral key: String) { self.init(String.LocalizationValue(key)) }
        init(stringInterpolation: StringInterpolation) {
            self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
        }

        var localizedStringResource: LocalizedStringResource { self }
        """
}

/// Remembers where each localised format came from. On Apple's systems the string itself does, which is how
/// `String(format:)` can choose a plural form for the result of `NSLocalizedString`.
final class FormatOrigins: InterpreterService {
    var requests: [String: Surroundings.StringRequest] = [:]
}
