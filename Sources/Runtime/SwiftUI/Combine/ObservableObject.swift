/// A class whose `@Published` properties views show.
@preconcurrency @MainActor
public protocol ObservableObject: AnyObject {}

/// Says that an object is about to change.
public typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>

extension ObservableObject {
    /// Sends before any `@Published` property changes. It is kept by those, so an object with none has no lasting one.
    public var objectWillChange: ObservableObjectPublisher {
        let classes = sequence(first: Mirror(reflecting: self), next: \.superclassMirror)
        let properties = classes.flatMap(\.children).compactMap { $0.value as? any PublishedProperty }
        let publisher = properties.first?.ownerWillChange ?? ObservableObjectPublisher()
        for property in properties { property.ownerWillChange = publisher }
        return publisher
    }
}

@MainActor
private protocol PublishedProperty: AnyObject {
    var ownerWillChange: ObservableObjectPublisher? { get set }
}

/// A property whose `$name` publishes each value just before it is set.
@preconcurrency @MainActor
@propertyWrapper
public final class Published<Value>: PublishedProperty {
    /// The values of a property.
    public struct Publisher: StoryboxUI.Publisher {
        fileprivate let property: Published

        /// Passes on the present value, and then the later ones.
        public func sink(
            receiveCompletion: @escaping @MainActor (Subscribers.Completion<Never>) -> Void,
            receiveValue: @escaping @MainActor (Value) -> Void
        ) -> AnyCancellable {
            property.values.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        }
    }

    fileprivate var ownerWillChange: ObservableObjectPublisher?
    /// What `assign(to:)` has connected to the property.
    fileprivate var feeds: [AnyCancellable] = []
    private let values: CurrentValueSubject<Value, Never>

    /// The value.
    public var wrappedValue: Value {
        willSet {
            ownerWillChange?.send()
            values.send(newValue)
        }
    }

    /// Starts with this value.
    public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
        values = CurrentValueSubject(wrappedValue)
    }

    /// The values. It can be set only so that `assign(to: &$name)` compiles.
    public var projectedValue: Publisher {
        get { Publisher(property: self) }
        set {}
    }
}

extension Publisher where Failure == Never {
    /// Sets a `@Published` property to each value, for as long as the property lasts.
    public func assign(to published: inout Published<Output>.Publisher) {
        let feed = sink { [weak property = published.property] in property?.wrappedValue = $0 }
        published.property.feeds.append(feed)
    }
}
