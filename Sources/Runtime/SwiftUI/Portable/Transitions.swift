/// Sets apart the ids of views that move into one another.
@propertyWrapper
public struct Namespace {
    /// Names a namespace. Nothing moves in a story, so all are the same.
    public struct ID: Hashable, Sendable {}

    /// Creates a namespace.
    public init() {}

    /// Its name.
    public var wrappedValue: ID { ID() }
}

/// Which parts of its frame a view takes from another.
public enum MatchedGeometryProperties: Sendable {
    case frame, position, size
}

extension View {
    /// Joins the view to others with the same id. One that is not the source would take its frame from them, and is reported as an unknown.
    public func matchedGeometryEffect(
        id: @autoclosure () -> Any, in namespace: @autoclosure () -> Namespace.ID,
        properties: MatchedGeometryProperties = .frame, anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View {
        reporting(
            ".matchedGeometryEffect", if: !isSource,
            because: "Storybox leaves a view that is not the source in its own frame")
    }
}

/// How a change is animated. A story shows only the end of each change.
public struct Transaction {
    /// The animation.
    public var animation: Animation?
    /// Whether views are kept from adding animations of their own.
    public var disablesAnimations: Bool = false

    /// Creates a transaction.
    public init(animation: Animation? = nil) {
        self.animation = animation
    }
}

/// Makes a change at once.
public func withAnimation<Result>(_ animation: @autoclosure () -> Animation? = nil, _ body: () throws -> Result)
    rethrows -> Result
{
    try body()
}

/// Makes a change at once, and then runs `completion`.
public func withAnimation<Result>(
    _ animation: @autoclosure () -> Animation? = nil, _ body: () throws -> Result, completion: () -> Void
) rethrows -> Result {
    defer { completion() }
    return try body()
}

/// Makes a change at once.
public func withTransaction<Result>(_ transaction: @autoclosure () -> Transaction, _ body: () throws -> Result) rethrows
    -> Result
{
    try body()
}
