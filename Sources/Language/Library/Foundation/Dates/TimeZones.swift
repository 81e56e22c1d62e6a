import FoundationEssentials
import StoryboxEvaluator

/// `TimeZone`. The current one is always GMT, so that a story looks the same everywhere.
enum TimeZones: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct TimeZone: Hashable, Codable, CustomStringConvertible", source: source) {
                [
                    .function("static var knownTimeZoneIdentifiers: [String]") {
                        LocaleData.NameKind.timeZone.knownCodes
                    },
                    .property("private var exists: Bool", \ZoneData.exists),
                    .method("func secondsFromGMT(for date: Date = Date()) -> Int") { (zone: ZoneData, date: Date) in
                        zone.offset(at: date).total
                    },
                    .method("func daylightSavingTimeOffset(for date: Date = Date()) -> TimeInterval") {
                        (zone: ZoneData, date: Date) in Double(zone.offset(at: date).saving)
                    },
                ]
            }
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias NSTimeZone = TimeZone")] }

    private static let source = #"""
        enum NameStyle { case standard, shortStandard, daylightSaving, shortDaylightSaving, generic, shortGeneric }

        let identifier: String

        private init(checked identifier: String) { self.identifier = identifier == "UTC" ? "GMT" : identifier }
        init?(identifier: String) {
            self = TimeZone(checked: identifier)
            guard exists else { return nil }
        }
        init?(abbreviation: String) {
            self.init(identifier: TimeZone.abbreviationDictionary[abbreviation] ?? abbreviation)
        }
        init?(secondsFromGMT seconds: Int) {
            guard abs(seconds) <= 18 * 3600 else { return nil }
            let minutes = abs(seconds) / 60
            let offset = String(format: "%@%02d%02d", seconds < 0 ? "-" : "+", minutes / 60, minutes % 60)
            identifier = minutes == 0 ? "GMT" : "GMT" + offset
        }

        static var gmt: TimeZone { TimeZone(checked: "GMT") }
        static var current: TimeZone { gmt }
        static var autoupdatingCurrent: TimeZone { gmt }
        static var abbreviationDictionary: [String: String] {
            [
                "EST": "America/New_York", "EDT": "America/New_York", "CST": "America/Chicago",
                "CDT": "America/Chicago",
                "MST": "America/Phoenix", "MDT": "America/Denver", "PST": "America/Los_Angeles",
                "PDT": "America/Los_Angeles", "HST": "Pacific/Honolulu", "BST": "Europe/London", "CET": "Europe/Paris",
                "CEST": "Europe/Paris", "EET": "Europe/Athens", "EEST": "Europe/Athens", "MSK": "Europe/Moscow",
                "IST": "Asia/Kolkata", "HKT": "Asia/Hong_Kong", "SGT": "Asia/Singapore", "JST": "Asia/Tokyo",
                "KST": "Asia/Seoul",
            ]
        }

        var description: String { identifier }
        func localizedName(for style: NameStyle, locale: Locale?) -> String? {
            let letter = style == .generic || style == .shortGeneric ? "v" : "z"
            let isShort = [NameStyle.shortStandard, .shortDaylightSaving, .shortGeneric].contains(style)
            let isSaving = style == .daylightSaving || style == .shortDaylightSaving
            // A name is that of the offset at some date, and half a year later the other offset applies.
            let date = isDaylightSavingTime() == isSaving ? Date() : Date() + 182 * 86_400
            return (locale ?? .current).write(
                date, pattern: String(repeating: letter, count: isShort ? 1 : 4), in: self)
        }
        func isDaylightSavingTime(for date: Date = Date()) -> Bool { daylightSavingTimeOffset(for: date) != 0 }
        func abbreviation(for date: Date = Date()) -> String? { Locale.current.write(date, pattern: "zzz", in: self) }
        """#
}
