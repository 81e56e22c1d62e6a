extension Stepper {
    /// Creates a stepper that changes a number by `step`, within `bounds`.
    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
        @ViewBuilder label: () -> some View, onEditingChanged: @escaping @MainActor (Bool) -> Void = { _ in }
    ) {
        func move(by distance: Value.Stride) -> (@MainActor () -> Void)? {
            var next = value.wrappedValue.advanced(by: distance)
            if let bounds { next = min(max(next, bounds.lowerBound), bounds.upperBound) }
            guard next != value.wrappedValue else { return nil }
            return { [next] in
                onEditingChanged(true)
                value.wrappedValue = next
                onEditingChanged(false)
            }
        }
        self.init(label: label, onIncrement: move(by: step), onDecrement: move(by: -step))
    }

    /// Creates a stepper of a number, with a title.
    public init<Value: Strideable>(
        _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1, onEditingChanged: @escaping @MainActor (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    /// Shows the title as it is.
    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1, onEditingChanged: @escaping @MainActor (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }
}
