extension Text {
    /// Shows a value in a format, for the story's locale.
    public init<Style: FormatStyle>(_ value: Style.FormatInput, format: Style) where Style.FormatOutput == String {
        self.init(inLocale: { format.locale(Locale(identifier: $0)).format(value) })
    }
}

extension LocalizedStringKey.StringInterpolation {
    /// Adds a value in a format, for the story's locale.
    @MainActor
    public mutating func appendInterpolation<Style: FormatStyle>(_ value: Style.FormatInput, format: Style)
    where Style.FormatOutput == String {
        appendInterpolation(Text(value, format: format))
    }
}

extension LabeledContent {
    /// Shows a title beside a value in a format.
    public init<Style: FormatStyle>(_ title: LocalizedStringKey, value: Style.FormatInput, format: Style)
    where Style.FormatOutput == String {
        self.init(title) { Text(value, format: format) }
    }

    /// Shows the title as it is.
    @_disfavoredOverload
    public init<Style: FormatStyle>(_ title: some StringProtocol, value: Style.FormatInput, format: Style)
    where Style.FormatOutput == String {
        self.init(title) { Text(value, format: format) }
    }
}
