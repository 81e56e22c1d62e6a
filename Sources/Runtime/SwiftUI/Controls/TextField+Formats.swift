extension TextField {
    /// Edits a value in a format. What the format cannot read leaves the value as it is.
    public init<Style: ParseableFormatStyle>(
        _ title: LocalizedStringKey, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
    ) where Style.FormatOutput == String {
        self.init(title, text: value.text(in: format), prompt: prompt)
    }

    /// Shows the title as it is.
    @_disfavoredOverload
    public init<Style: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
    ) where Style.FormatOutput == String {
        self.init(title, text: value.text(in: format), prompt: prompt)
    }
}

extension Binding {
    fileprivate func text<Style: ParseableFormatStyle>(in format: Style) -> Binding<String>
    where Style.FormatInput == Value, Style.FormatOutput == String {
        Binding<String>(
            get: { format.format(wrappedValue) },
            set: { if let parsed = try? format.parseStrategy.parse($0) { wrappedValue = parsed } })
    }
}

extension TextField {
    /// Creates a field for a value that may be missing. An empty field is nil.
    public init<Style: ParseableFormatStyle>(
        _ title: LocalizedStringKey, value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil
    ) where Style.FormatOutput == String {
        let text = Binding<String>(
            get: { value.wrappedValue.map(format.format) ?? "" },
            set: { value.wrappedValue = try? format.parseStrategy.parse($0) })
        self.init(title, text: text, prompt: prompt)
    }
}
