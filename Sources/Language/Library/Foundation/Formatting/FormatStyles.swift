import StoryboxEvaluator

/// `FormatStyle`, the `formatted` methods that take one, and the styles of lists.
enum FormatStyles: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let formatted = defaults.map { type, style in
            NativeDeclaration(
                "extension \(type)",
                source: """
                    func formatted(_ style: some FormatStyle) -> _ { style.format(self) }
                    func formatted() -> String { formatted(\(style)) }
                    """)
        }
        return formatted + [
            NativeDeclaration("protocol FormatStyle<FormatInput, FormatOutput>: Hashable", source: style),
            NativeDeclaration("protocol ParseableFormatStyle: FormatStyle"),
            NativeDeclaration("protocol LocalizedFormatStyle: FormatStyle", source: localizedStyle),
            NativeDeclaration("struct ListFormatStyle: LocalizedFormatStyle", source: list),
            NativeDeclaration("class ListFormatter: Formatter", source: listFormatter),
            NativeDeclaration("extension FormatStyle where Self == ListFormatStyle", source: listMembers),
        ]
    }

    /// Each type that can be formatted, with the style that it has if none is given.
    private static var defaults: KeyValuePairs<String, String> {
        [
            "BinaryInteger": "NumberFormatStyle()", "BinaryFloatingPoint": "NumberFormatStyle()",
            "Decimal": "NumberFormatStyle()",
            "Date": "Date.FormatStyle()", "Range where Bound == Date": "Date.IntervalFormatStyle()",
            "Sequence": "ListFormatStyle()", "Duration": "Duration.TimeFormatStyle(pattern: .hourMinuteSecond)",
            "Measurement": "MeasurementFormatStyle()",
        ]
    }

    private static let style = """
        associatedtype FormatInput
        associatedtype FormatOutput
        func format(_ value: FormatInput) -> FormatOutput
        func locale(_ locale: Locale) -> Self { self }
        """

    /// The library's own styles have a `locale`, and each of their modifiers gives a changed copy.
    private static let localizedStyle = """
        func locale(_ locale: Locale) -> Self { changed { $0.locale = locale } }
        private func changed(by change: (inout Self) -> Void) -> Self {
            var copy = self
            change(&copy)
            return copy
        }
        """

    private static let list = """
        enum ListType: Int { case and, or }
        enum Width: Int { case standard, short, narrow }

        var memberStyle: (any FormatStyle)?
        var listType: ListType = .and
        var width: Width = .standard
        var locale: Locale = .current

        func format(_ items: some Sequence) -> String {
            let texts = items.map { String(describing: memberStyle?.locale(locale).format($0) ?? $0) }
            return locale.write(list: texts, type: listType.rawValue, width: width.rawValue)
        }
        """

    private static let listMembers = """
        static func list(
            memberStyle: (any FormatStyle)? = nil, type: ListFormatStyle.ListType,
            width: ListFormatStyle.Width = .standard
        ) -> ListFormatStyle {
            ListFormatStyle(memberStyle: memberStyle, listType: type, width: width)
        }
        """

    private static let listFormatter = """
        var locale: Locale! = .current

        static func localizedString(byJoining items: [String]) -> String { items.formatted() }
        func string(from items: [Any]) -> String? { ListFormatStyle(locale: locale).format(items) }
        """
}
