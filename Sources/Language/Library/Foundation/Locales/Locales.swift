import FoundationEssentials
import StoryboxEvaluator
import StoryboxSupport

/// `Locale`. The current one is that of the story.
enum Locales: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let codes = ["LanguageCode", "Region", "Script", "Currency", "MeasurementSystem"].map { name in
            NativeDeclaration(
                "struct \(name): Hashable, Codable, ExpressibleByStringLiteral, CustomStringConvertible",
                source: code + constants(of: name))
        }
        let language = NativeDeclaration("struct Language: Hashable, Codable", source: Self.language)
        return [
            NativeDeclaration(
                "struct Locale: Hashable, Codable, CustomStringConvertible", nested: codes + [language], source: locale
            ) {
                parts + symbols + names + lists
            }
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias NSLocale = Locale")] }

    private static var parts: [NativeMember] {
        [
            NativeMember("static var current: Locale") { try $0.result($0.currentLocale) },
            .property("var languageCode: String?") { (locale: LocaleData) in
                locale.language.isEmpty ? nil : locale.language
            },
            .property("var regionCode: String?", \LocaleData.region),
            .property("var scriptCode: String?", \LocaleData.script),
            .property("private var likelySubtags: [String]", \LocaleData.identifier.likelySubtags),
            .property("private var isRightToLeft: Bool", \LocaleData.icuName.namesRightToLeftLocale),
            .property("private var measurementSystemIndex: Int", \LocaleData.measurementSystem),
            .property("private var firstWeekdayNumber: Int", \LocaleData.firstWeekday),
            .property("private var daysInFirstWeek: Int", \LocaleData.minimumDaysInFirstWeek),
        ]
    }

    private static var symbols: [NativeMember] {
        let symbols: [(String, ICUNumberFormat.Symbol)] = [
            ("decimalSeparator", .decimalSeparator), ("groupingSeparator", .groupingSeparator),
            ("currencySymbol", .currencySymbol), ("currencyCode", .internationalCurrencySymbol),
        ]
        return symbols.map { name, symbol in
            .property("var \(name): String?") { (locale: LocaleData) -> String? in
                let text = ICUNumberFormat(.decimal, locale: locale)?[symbol]
                // These are ICU's codes for no currency, which a locale with no region has.
                return ["XXX", "¤¤"].contains(text) ? nil : text
            }
        }
    }

    private static var names: [NativeMember] {
        let kinds: [(String, LocaleData.NameKind)] = [
            ("forIdentifier", .locale), ("forLanguageCode", .language), ("forRegionCode", .region),
            ("forScriptCode", .script), ("forCurrencyCode", .currency),
        ]
        return kinds.map { label, kind in
            .method("func localizedString(\(label) code: String) -> String?") { (locale: LocaleData, code: String) in
                locale.name(
                    of: kind == .language ? LocaleData(code).language : kind == .region ? code.uppercased() : code,
                    kind: kind)
            }
        }
    }

    private static var lists: [NativeMember] {
        let kinds: [(String, LocaleData.NameKind)] = [
            ("availableIdentifiers", .locale), ("isoLanguageCodes", .language), ("isoRegionCodes", .region),
            ("commonISOCurrencyCodes", .currency), ("isoCurrencyCodes", .currency),
        ]
        return kinds.map { name, kind in .function("static var \(name): [String]") { kind.knownCodes } }
    }

    private static func constants(of type: String) -> String {
        let lists = [
            "Region": "isoRegions: [Self] { Locale.isoRegionCodes",
            "Currency": "isoCurrencies: [Self] { Locale.isoCurrencyCodes",
            "LanguageCode": "isoLanguageCodes: [Self] { Locale.isoLanguageCodes",
        ]
        let list = lists[type].map { "\nstatic var \($0).map { Self($0) } }" } ?? ""
        let constants: KeyValuePairs<String, String> =
            switch type {
            case "MeasurementSystem": ["metric": "metric", "us": "ussystem", "uk": "uksystem"]
            case "Region":
                ["unitedStates": "US", "unitedKingdom": "GB", "germany": "DE", "france": "FR", "japan": "JP"]
            case "LanguageCode":
                [
                    "english": "en", "german": "de", "french": "fr", "spanish": "es", "japanese": "ja", "chinese": "zh",
                    "arabic": "ar",
                ]
            default: [:]
            }
        return list + constants.map { "\nstatic var \($0): Self { Self(\"\($1)\") }" }.joined()
    }

    private static let code = """
        let identifier: String

        init(_ identifier: String) { self.identifier = identifier }
        init(stringLiteral identifier: String) { self.identifier = identifier }
        var description: String { identifier }
        """

    private static let locale = #"""
        enum LanguageDirection: Int { case unknown, leftToRight, rightToLeft, topToBottom, bottomToTop }

        let identifier: String

        init(identifier: String) { self.identifier = identifier }
        init(languageCode: LanguageCode? = nil, script: Script? = nil, languageRegion: Region? = nil) {
            let language = [languageCode?.identifier, script?.identifier].compactMap { $0 }.joined(separator: "-")
            identifier = language + (languageRegion.map { "_" + $0.identifier } ?? "")
        }

        private static var posix: Locale { Locale(identifier: "en_US_POSIX") }
        static var autoupdatingCurrent: Locale { current }
        static var preferredLanguages: [String] { [current.identifier.replacing("_", with: "-")] }
        static func characterDirection(forLanguage code: String) -> LanguageDirection {
            Locale(identifier: code).isRightToLeft ? .rightToLeft : .leftToRight
        }

        var description: String { "\(identifier) (fixed \(identifier))" }
        var calendar: Calendar {
            var calendar = Calendar()
            calendar.locale = self
            return calendar
        }
        var language: Language { Language(identifier: identifier) }
        var region: Region? { regionCode.map { Region($0) } }
        var currency: Currency? { currencyCode.map { Currency($0) } }
        var measurementSystem: MeasurementSystem { [MeasurementSystem.metric, .us, .uk][measurementSystemIndex] }
        var usesMetricSystem: Bool { measurementSystem != .us }
        """#

    private static let language = """
        private let locale: Locale

        init(identifier: String) { locale = Locale(identifier: identifier) }
        init(languageCode: LanguageCode? = nil, script: Script? = nil, region: Region? = nil) {
            locale = Locale(languageCode: languageCode, script: script, languageRegion: region)
        }

        var languageCode: LanguageCode? { locale.languageCode.map { LanguageCode($0) } }
        var region: Region? { locale.region }
        var script: Script? { locale.likelySubtags.first { $0.count == 4 }.map { Script($0) } }
        var maximalIdentifier: String { locale.likelySubtags.joined(separator: "-") }
        var minimalIdentifier: String {
            let parts = locale.likelySubtags
            guard parts.count == 3 else { return locale.identifier }
            let candidates = [parts[0], parts[0] + "-" + parts[2], parts[0] + "-" + parts[1]]
            return candidates.first { Locale(identifier: $0).likelySubtags == parts } ?? maximalIdentifier
        }
        var characterDirection: LanguageDirection { Locale.characterDirection(forLanguage: locale.identifier) }
        """
}
