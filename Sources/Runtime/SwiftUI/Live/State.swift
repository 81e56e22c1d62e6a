import StoryboxStore
import StoryboxStory

/// A value that a view keeps for as long as it is shown. Changing a trait does not lose it,
/// and resetting the story does.
///
///     @State private var count = 0
///
/// The Actions panel lists each change to it under the gesture that caused it.
@MainActor
@propertyWrapper
public struct State<Value>: InstallableProperty {
    package final class Storage {
        package var value: Value

        init(_ value: Value) {
            self.value = value
        }
    }

    /// Leads to the value. A view starts with storage of its own, which `install` swaps for the story's.
    private final class Link {
        var storage: Storage
        /// What the log calls the property.
        var name = ""
        weak var story: StoryState?

        init(_ storage: Storage) {
            self.storage = storage
        }
    }

    package let initialValue: Value
    private let link: Link

    /// Starts with this value.
    public init(wrappedValue: Value) {
        initialValue = wrappedValue
        link = Link(Storage(wrappedValue))
    }

    /// Starts with this value.
    public init(initialValue: Value) {
        self.init(wrappedValue: initialValue)
    }

    /// The current value. Setting it changes it for all who share it.
    public var wrappedValue: Value {
        get { link.storage.value }
        nonmutating set {
            if let story = link.story {
                let lines = differences(from: link.storage.value, to: newValue)
                story.changes += lines.map { "\(link.name): \($0)" }
            }
            link.storage.value = newValue
        }
    }

    /// Where the value is kept. The log is not told of a change that is made there.
    package var storage: Storage { link.storage }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

    package func install(in context: BuildContext) {
        let build = context.session.story.build
        link.storage = build.kept(context.identity) { Storage(initialValue) }
        link.story = build.state
        // The identity ends with the wrapper's own name, as in `/0/Counter._count`.
        let wrapperName = context.identity.split(separator: ".").last ?? ""
        link.name = String(wrapperName.drop { $0 == "_" })
    }
}

extension State where Value: ExpressibleByNilLiteral {
    /// Starts with nil.
    public init() {
        self.init(wrappedValue: nil)
    }
}
