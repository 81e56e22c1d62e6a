import StoryboxEvaluator
internal import StoryboxLocales
import StoryboxSupport

/// What ICU knows of one locale. It is the compiled side of an evaluated `Locale`.
struct LocaleData: Hashable, Sendable {
    enum NameKind: Int32 {
        case locale, language, region, script, currency, timeZone

        /// Every code of this kind that ICU knows.
        var knownCodes: [String] {
            String(capacity: 8192) { sb_known_codes(rawValue, $0, $1) }?.split(separator: " ").map(String.init) ?? []
        }
    }

    enum LetterCase: Int32 {
        case lower, upper, title
    }

    /// The raw values are those of ICU's `UCollationStrength`.
    enum Strength: Int32 {
        case accents = 1
        case accentsAndCase
    }

    /// The longest name that ICU takes is 157 bytes, and it must have room for a keyword.
    private static let longestName = 64

    let identifier: String

    init(_ identifier: String) {
        self.identifier = identifier
    }

    /// The locale of a device that is set to a language. It always has a region: `de` gives `de_DE`.
    init(forDeviceIn tag: String) {
        let written = LocaleData(tag)
        let region = written.region ?? written.language.likelySubtags.dropFirst().last
        identifier = [written.language, written.script, region].compactMap(\.self).joined(separator: "_")
    }

    private var subtags: [String] {
        identifier.prefix(Self.longestName).prefix { $0 != "@" }.split { $0 == "_" || $0 == "-" }.map(String.init)
    }

    var language: String { subtags.first?.lowercased() ?? "" }
    var script: String? { subtags.dropFirst().first { $0.count == 4 } }
    var region: String? { subtags.dropFirst().first { (2...3).contains($0.count) }?.uppercased() }

    /// What ICU is given. It would take an empty name to mean the locale of this process.
    var icuName: String { (subtags.isEmpty ? "en" : subtags.joined(separator: "_")).withWesternDigits }

    /// 0 for metric, 1 for that of the United States, and 2 for that of the United Kingdom.
    var measurementSystem: Int { Int(sb_measurement_system(icuName)) }

    /// 1 for Sunday.
    var firstWeekday: Int { Int(sb_calendar_attribute(icuName, 1)) }
    var minimumDaysInFirstWeek: Int { Int(sb_calendar_attribute(icuName, 2)) }

    /// What this locale calls a language, a region or the like.
    func name(of code: String, kind: NameKind) -> String? {
        guard !code.isEmpty, code.utf8.count <= Self.longestName else { return nil }
        return String(capacity: 32) { sb_display_name(icuName, kind.rawValue, code, $0, $1) }
    }

    func changing(_ text: String, to letterCase: LetterCase) -> String {
        let units = Array(text.utf16)
        let length = Int32(clamping: units.count)
        return String(capacity: units.count) { sb_change_case(icuName, letterCase.rawValue, units, length, $0, $1) }
            ?? text
    }

    /// -1, 0 or 1, by this locale's alphabet.
    func compare(_ first: String, _ second: String, strength: Strength, isNumeric: Bool = false) -> Int {
        Int(sb_collate(icuName, strength.rawValue, isNumeric, first.zeroTerminatedUTF16, second.zeroTerminatedUTF16))
    }

    /// - Parameters:
    ///   - type: 0 for "and", 1 for "or", and 2 for the parts of a quantity.
    ///   - width: 0 for the longest form, up to 2 for the shortest.
    func list(of items: [String], type: Int, width: Int) -> String? {
        let units = items.flatMap(\.utf16) + [0]
        let lengths = items.map { Int32(clamping: $0.utf16.count) }
        return String(capacity: units.count * 2) { buffer, capacity in
            sb_format_list(
                icuName, Int32(clamping: type), Int32(clamping: width), units, lengths, Int32(clamping: items.count),
                buffer, capacity)
        }
    }

    /// Formats a number, given in decimal digits, by one of ICU's skeletons. Nil if that is not valid.
    func number(_ digits: String, skeleton: String) -> String? {
        String(capacity: 32) { sb_format_digits(icuName, digits, skeleton.zeroTerminatedUTF16, $0, $1) }
    }

    /// Such as "in 3 days".
    /// - Parameters:
    ///   - unit: One of ICU's `URelativeDateTimeUnit`s.
    ///   - width: 0 for the longest form, up to 2 for the shortest.
    func relativeTime(_ count: Int, unit: Int, width: Int, isNamed: Bool) -> String? {
        String(capacity: 32) { buffer, capacity in
            sb_format_relative(
                icuName, Int32(clamping: width), isNamed, Double(count), Int32(clamping: unit), buffer, capacity)
        }
    }
}

extension LocaleData: ValueConvertible {
    init(_ value: Value, using converter: ValueConverter) throws {
        identifier = try converter.property("identifier", of: converter.instance(value, of: "Locale"))
    }

    func value(using converter: ValueConverter) throws -> Value {
        try converter.make("Locale", [("identifier", .string(identifier))])
    }
}

extension NativeCall {
    var currentLocale: LocaleData { LocaleData(forDeviceIn: surroundings.locale()) }
}
