// SwiftUI takes several kinds of range where the rest of the API takes two bounds.

extension View {
    /// Keeps the text size within a range.
    public func dynamicTypeSize<Sizes: RangeExpression>(_ sizes: Sizes) -> some View
    where Sizes.Bound == DynamicTypeSize {
        let allowed = DynamicTypeSize.allCases.filter { sizes.contains($0) }
        return dynamicTypeSize(least: allowed.first ?? .large, most: allowed.last ?? .large)
    }

    /// Leaves room for at least this many lines.
    public func lineLimit(_ limits: PartialRangeFrom<Int>) -> some View {
        lineLimit(least: limits.lowerBound, most: nil)
    }

    /// Shows at most this many lines.
    public func lineLimit(_ limits: PartialRangeThrough<Int>) -> some View {
        lineLimit(least: 0, most: limits.upperBound)
    }
}

extension DatePicker {
    /// Creates a picker of dates from one on.
    public init(
        selection: Binding<Date>, in bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date], @ViewBuilder label: () -> some View
    ) {
        self.init(
            selection: selection, in: bounds.lowerBound...max(bounds.lowerBound, Date.distantFuture),
            displayedComponents: displayedComponents, label: label)
    }

    /// Creates a picker of dates from one on, with a title.
    public init(
        _ title: LocalizedStringKey, selection: Binding<Date>, in bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
    }

    /// Shows the title as it is.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>, in bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
    }
}

extension DatePicker {
    /// Creates a picker of dates up to one.
    public init(
        selection: Binding<Date>, in bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date], @ViewBuilder label: () -> some View
    ) {
        self.init(
            selection: selection, in: min(bounds.upperBound, Date.distantPast)...bounds.upperBound,
            displayedComponents: displayedComponents, label: label)
    }

    /// Creates a picker of dates up to one, with a title.
    public init(
        _ title: LocalizedStringKey, selection: Binding<Date>, in bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
    }

    /// Shows the title as it is.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>, in bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
    }
}
