/// Which field has the focus. A field gets it when the user types there.
@MainActor
@propertyWrapper
public struct FocusState<Value>: DynamicProperty {
    /// What `$name` gives.
    public typealias Binding = StoryboxUI.Binding<Value>

    /// The value of the field that has the focus.
    @State public var wrappedValue: Value

    /// Starts without the focus.
    public init() where Value == Bool {
        _wrappedValue = State(wrappedValue: false)
    }

    /// Starts with the focus nowhere.
    public init() where Value: ExpressibleByNilLiteral {
        _wrappedValue = State(wrappedValue: nil)
    }

    /// A binding to the value, for `focused`.
    public var projectedValue: StoryboxUI.Binding<Value> { $wrappedValue }
}

/// Where VoiceOver's focus is. It is never on a view of a story, unless code puts it there.
public typealias AccessibilityFocusState = FocusState

extension View {
    /// Sets a binding to true when the user types in this view.
    public func focused(_ isFocused: Binding<Bool>) -> some View { onTyping { isFocused.wrappedValue = true } }

    /// Sets a binding to a value when the user types in this view.
    public func focused<Value: Hashable>(_ focus: Binding<Value?>, equals value: Value) -> some View {
        onTyping { focus.wrappedValue = value }
    }
}
