/// A value that a view reads from the views around it, or from the story's traits.
///
///     @Environment(\.colorScheme) private var colorScheme
@MainActor
@propertyWrapper
public struct Environment<Value>: InstallableProperty {
    /// A reference, because `install` is called on a copy of the view.
    private final class Slot {
        /// Only this value, since the whole environment may hold the style that has this property, and would leak.
        var value: Value?
    }

    private let keyPath: KeyPath<EnvironmentValues, Value>
    private let slot = Slot()

    /// Reads the value at `keyPath`.
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        self.keyPath = keyPath
    }

    /// The value where the view stands.
    public var wrappedValue: Value { slot.value ?? EnvironmentValues()[keyPath: keyPath] }

    package func install(in context: BuildContext) {
        slot.value = context.environment[keyPath: keyPath]
    }
}

/// A key for a value of your own in the environment.
public protocol EnvironmentKey {
    associatedtype Value

    /// The value where no view has set one.
    static var defaultValue: Value { get }
}
