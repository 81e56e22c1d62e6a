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

    /// Nil if the environment lacks the object that is wanted.
    private let read: (EnvironmentValues) -> Value?
    private let slot = Slot()

    /// Reads the value at `keyPath`.
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        read = { $0[keyPath: keyPath] }
    }

    /// Reads the nearest object of a type. If there is none, the story fails with an error.
    public init(_ type: Value.Type) where Value: AnyObject {
        read = { $0.object(type) }
    }

    /// Reads the nearest object of a type, if there is one.
    public init<Object: AnyObject>(_ type: Object.Type) where Value == Object? {
        read = { .some($0.object(type)) }
    }

    /// The value where the view stands.
    public var wrappedValue: Value {
        guard let value = slot.value ?? read(EnvironmentValues()) else {
            preconditionFailure("an object of the environment was read before its view was built")
        }
        return value
    }

    package func install(in context: BuildContext) {
        slot.value = read(context.environment)
        guard case .none = slot.value else { return }
        context.session.failure = .error(
            BuildProblem.missingObject(type: "\(Value.self)"), at: context.session.location)
    }
}

extension EnvironmentValues {
    fileprivate func object<Object>(_ type: Object.Type) -> Object? {
        screen.objects.lazy.compactMap { $0 as? Object }.last
    }
}

/// A key for a value of your own in the environment.
public protocol EnvironmentKey {
    associatedtype Value

    /// The value where no view has set one.
    static var defaultValue: Value { get }
}
