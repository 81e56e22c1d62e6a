/// A value that a view can read and change, and that is kept elsewhere. `$name` gives one for an `@State` or an `@Arg`.
@propertyWrapper
@dynamicMemberLookup
public struct Binding<Value> {
    private let get: () -> Value
    private let set: (Value) -> Void

    /// Creates a binding from closures.
    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.get = get
        self.set = set
    }

    /// The same binding, for a closure's `$name` parameter.
    public init(projectedValue: Binding<Value>) {
        self = projectedValue
    }

    /// A binding that ignores changes, for a story that shows one state: `Toggle("Wi-Fi", isOn: .constant(true))`.
    public static func constant(_ value: Value) -> Binding { Binding(get: { value }, set: { _ in }) }

    /// The current value. Setting it changes it for all who share it.
    public var wrappedValue: Value {
        get { get() }
        nonmutating set { set(newValue) }
    }

    /// The binding itself, for `$value`.
    public var projectedValue: Binding { self }

    /// A binding to one property of the value.
    public subscript<Member>(dynamicMember keyPath: WritableKeyPath<Value, Member>) -> Binding<Member> {
        Binding<Member>(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    }
}
