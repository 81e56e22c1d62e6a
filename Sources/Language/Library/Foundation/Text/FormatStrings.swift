import StoryboxEvaluator
import StoryboxProject

/// `String(format:)` and its kin.
enum FormatStrings: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension String", source: source) {
                [NativeMember("init(format: String, locale: Locale? = nil, arguments: [Any])", body: format)]
            }
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias CVarArg = Any")] }

    private static let source = """
        init(format: String, locale: Locale? = nil, _ arguments: Any...) {
            self.init(format: format, locale: locale, arguments: arguments)
        }
        static func localizedStringWithFormat(_ format: String, _ arguments: Any...) -> String {
            String(format: format, locale: .current, arguments: arguments)
        }
        func appendingFormat(_ format: String, _ arguments: Any...) -> String {
            self + String(format: format, arguments: arguments)
        }
        """

    private static func format(_ call: NativeCall) throws -> Value {
        let format: String = try call.argument(0)
        let locale: LocaleData? = try call.argument(1)
        let arguments = try FormatArguments(call.arguments[2], of: call)
        return arguments.result(
            variation(of: format, with: arguments, call) ?? arguments.filling(format, locale: locale?.identifier))
    }

    /// The text for a localised format, if its table has another wording for these arguments, such as a plural form.
    private static func variation(of format: String, with arguments: FormatArguments, _ call: NativeCall) -> String? {
        guard var request = call.interpreter.service(FormatOrigins.self).requests[format] else { return nil }
        request.arguments = arguments.values
        let text = call.surroundings.localize(request)
        return text == arguments.filling(format, locale: call.surroundings.locale()) ? nil : text
    }
}

/// The arguments of a format. An unknown among them is written as its name.
struct FormatArguments {
    /// Each is a string, an `Int` or a `Double`.
    let values: [Value]
    private let unknowns: [UnknownValue]

    init(_ list: Value, of call: NativeCall) throws {
        let given = try call.elements(of: list).map { $0.unwrapped ?? $0 }
        unknowns = given.compactMap(\.unknown)
        values = try given.map { value in
            if let integer = value.integer { return .int(Int(truncatingIfNeeded: integer.number)) }
            if value.aggregate?.type.libraryName == "LocalizedStringResource" {
                return try call.converter.make("String", [("localized", value)])
            }
            if case .bool(let truth) = value { return .int(truth ? 1 : 0) }
            return try value.number.map(Value.double) ?? .string(call.interpreter.description(of: value))
        }
    }

    /// - Parameter locale: With none, numbers are written as C writes them.
    func filling(_ format: String, locale: String?) -> String {
        format.formatted(with: values.map(FormatArgument.init), locale: locale ?? .plainLocale)
    }

    /// Text that was made from these arguments. It is unknown if one of them is.
    func result(_ text: String) -> Value {
        guard var unknown = unknowns.first?.derived(type: .string) else { return .string(text) }
        unknown.uses = unknowns.flatMap(\.uses)
        unknown.text = text
        unknown.hasKnownText = true
        return .unknown(unknown)
    }
}

extension FormatArgument {
    /// From one of the arguments of a `Surroundings.StringRequest`.
    package init(_ value: Value) {
        switch value {
        case .int(let integer): self = .integer(integer)
        case .double(let number): self = .number(number)
        default: self = .text(value.text ?? "")
        }
    }
}
