/// An alignment of your own.
public protocol AlignmentID {
    /// Where the guide lies in a view that does not say.
    static func defaultValue(in context: ViewDimensions) -> Double
}

extension HorizontalAlignment {
    /// Creates an alignment of your own.
    public init(_ id: any AlignmentID.Type) {
        self.init(named: String(reflecting: id)) { id.defaultValue(in: $0) }
    }
}

extension VerticalAlignment {
    /// Creates an alignment of your own.
    public init(_ id: any AlignmentID.Type) {
        self.init(named: String(reflecting: id)) { id.defaultValue(in: $0) }
    }
}
