import StoryboxEvaluator

/// Sizes of files and of memory.
enum ByteCounts: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct ByteCountFormatStyle: LocalizedFormatStyle", source: style) {
                [
                    .optionSet(
                        "Units", ["bytes": 1, "kb": 2, "mb": 4, "gb": 8, "tb": 16, "pb": 32, "all": 63, "default": 63])
                ]
            },
            NativeDeclaration("class ByteCountFormatter: Formatter", source: formatter) {
                [
                    .optionSet(
                        "Units",
                        ["useBytes": 1, "useKB": 2, "useMB": 4, "useGB": 8, "useTB": 16, "usePB": 32, "useAll": 63])
                ]
            },
            NativeDeclaration(
                "extension FormatStyle where Self == ByteCountFormatStyle",
                source: """
                    static func byteCount(
                        style: ByteCountFormatStyle.Style, allowedUnits: ByteCountFormatStyle.Units = .all,
                        spellsOutZero: Bool = true
                    ) -> ByteCountFormatStyle {
                        .init(style: style, allowedUnits: allowedUnits, spellsOutZero: spellsOutZero)
                    }
                    """),
        ]
    }

    private static let style = #"""
        enum Style { case file, memory, decimal, binary }

        var style: Style = .file
        var allowedUnits: Units = .all
        var spellsOutZero = true
        var locale: Locale = .current

        func format(_ count: some BinaryInteger) -> String {
            let names = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte", "petabyte"]
            let allowed = names.indices.filter {
                allowedUnits.isEmpty || allowedUnits.contains(Units(rawValue: 1 << $0))
            }
            let base = style == .file || style == .decimal ? 1000.0 : 1024.0
            if count == 0, spellsOutZero, locale.languageCode == "en" {
                return allowed.contains(1) ? "Zero kB" : "Zero bytes"
            }
            // A count that would round to a whole larger unit is written in that unit.
            let power = allowed.last { abs(Double(count)) >= pow(base, Double($0)) * 0.9995 } ?? allowed[0]
            let digits = power < 2 ? "precision-integer" : power == 2 ? ".#" : ".##"
            let width = power == 0 ? UnitWidth.wide : .abbreviated
            return locale.write(
                Double(count) / pow(base, Double(power)), skeleton: "unit/\(names[power]) \(digits) \(width.skeleton)")
        }
        """#

    private static let formatter = """
        typealias CountStyle = ByteCountFormatStyle.Style

        var allowedUnits: Units = []
        var countStyle: CountStyle = .file
        var allowsNonnumericFormatting = true
        var includesUnit = true
        var includesCount = true

        static func string(fromByteCount count: Int64, countStyle: CountStyle) -> String {
            let formatter = ByteCountFormatter()
            formatter.countStyle = countStyle
            return formatter.string(fromByteCount: count)
        }
        func string(fromByteCount count: Int64) -> String {
            let units = ByteCountFormatStyle.Units(rawValue: allowedUnits.rawValue)
            let style = ByteCountFormatStyle(
                style: countStyle, allowedUnits: units, spellsOutZero: allowsNonnumericFormatting)
            let text = style.format(count).replacing("kB", with: "KB")
            guard let space = text.lastIndex(where: { $0.isWhitespace }) else { return text }
            return includesUnit && includesCount
                ? text : String(includesCount ? text[..<space] : text[space...].dropFirst())
        }
        """
}
