// The bridge cannot pass a type or an `inout` value to a closure, so these are written over what it can.

extension Path {
    /// Creates a path from the steps that `build` adds.
    public init(_ build: (inout Path) -> Void) {
        var path = Path()
        build(&path)
        self = path
    }
}

extension View {
    /// Says what a link to a value of some type leads to.
    public func navigationDestination<Value: Hashable>(
        for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
    ) -> some View {
        navigationDestination(
            accepting: { (value: Any) in value is Value },
            destination: { (value: Any) in if let value = value as? Value { destination(value) } })
    }

    /// Changes a value for this view and all within it.
    public func transformEnvironment<Value>(
        _ path: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        TransformedEnvironment(content: AnyView(self), path: path, transform: transform)
    }
}

struct TransformedEnvironment<Value>: View {
    let content: AnyView
    let path: WritableKeyPath<EnvironmentValues, Value>
    let transform: (inout Value) -> Void
    @Environment(\.self) var values

    var body: some View {
        var value = values[keyPath: path]
        transform(&value)
        return content.environment(path, value)
    }
}
