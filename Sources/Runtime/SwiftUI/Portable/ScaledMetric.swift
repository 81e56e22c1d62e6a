/// A length that grows with the text size.
@MainActor
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    @Environment(\.dynamicTypeSize) private var size
    private let base: Double
    private let style: Font.TextStyle

    /// Starts from the length at the default text size.
    public init(wrappedValue: Value, relativeTo style: Font.TextStyle = .body) {
        base = Double(wrappedValue)
        self.style = style
    }

    /// The length at the view's text size.
    public var wrappedValue: Value { Value(size.scaled(base, relativeTo: style)) }
}
