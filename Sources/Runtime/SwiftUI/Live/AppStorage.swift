/// A value that the story keeps under a key, for all its views. It starts afresh when the story is reset.
@MainActor
@propertyWrapper
public struct AppStorage<Value>: InstallableProperty {
    private let key: String
    private let initialValue: Value
    /// Leads to the values. It has some of its own until `install` swaps them for the story's.
    private let link = Kept(Kept<[String: Any]>([:]))

    /// Keeps a value under `key`. There is only one store.
    public init(wrappedValue: Value, _ key: String, store: AnyObject? = nil) {
        self.key = key
        initialValue = wrappedValue
    }

    /// Keeps an optional value under `key`.
    public init(_ key: String, store: AnyObject? = nil) where Value: ExpressibleByNilLiteral {
        self.init(wrappedValue: nil, key)
    }

    /// The value that was last stored, or else the initial one.
    public var wrappedValue: Value {
        get { link.value.value[key].flatMap { $0 as? Value } ?? initialValue }
        nonmutating set { link.value.value[key] = .some(newValue) }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

    package func install(in context: BuildContext) {
        link.value = context.session.story.build.kept("app storage") { Kept([:]) }
    }
}

/// A story has one scene, so this is the same as `AppStorage`.
public typealias SceneStorage = AppStorage
