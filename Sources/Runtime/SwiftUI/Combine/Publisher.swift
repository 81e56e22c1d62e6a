// Linux has no Combine. This is its common part for compiled stories: values are passed on at once, on the main actor.

/// A source of values.
@preconcurrency @MainActor
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    /// Starts to pass on the values, and then how they ended.
    func sink(
        receiveCompletion: @escaping @MainActor (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping @MainActor (Output) -> Void
    ) -> AnyCancellable
}

/// What receives values.
public enum Subscribers {
    /// How the values ended.
    public enum Completion<Failure: Error> {
        case finished
        case failure(Failure)
    }
}

/// Any publisher.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    typealias Start =
        @MainActor (
            _ end: @escaping @MainActor (Subscribers.Completion<Failure>) -> Void,
            _ send: @escaping @MainActor (Output) -> Void
        ) -> AnyCancellable

    let start: Start

    /// Starts to pass on the values, and then how they ended.
    public func sink(
        receiveCompletion: @escaping @MainActor (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping @MainActor (Output) -> Void
    ) -> AnyCancellable {
        start(receiveCompletion, receiveValue)
    }
}

/// A publisher of one value.
public struct Just<Output>: Publisher {
    /// The value.
    public let output: Output

    /// Creates the publisher.
    public init(_ output: Output) {
        self.output = output
    }

    /// Passes on the value, and finishes.
    public func sink(
        receiveCompletion: @escaping @MainActor (Subscribers.Completion<Never>) -> Void,
        receiveValue: @escaping @MainActor (Output) -> Void
    ) -> AnyCancellable {
        receiveValue(output)
        receiveCompletion(.finished)
        return AnyCancellable {}
    }
}

/// Keeps values coming until it is cancelled or freed.
public final class AnyCancellable: Hashable {
    private var end: (() -> Void)?

    /// Creates one that runs `cancel` once.
    public init(_ cancel: @escaping () -> Void) {
        end = cancel
    }

    deinit { end?() }

    /// Stops the values.
    public func cancel() { end.take()?() }

    /// Keeps it for as long as a set lasts.
    public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }

    /// Keeps it for as long as an array lasts.
    public func store(in array: inout [AnyCancellable]) { array.append(self) }

    /// Whether both are the same object.
    public static func == (first: AnyCancellable, second: AnyCancellable) -> Bool { first === second }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension Publisher where Failure == Never {
    /// Starts to pass on the values.
    public func sink(receiveValue: @escaping @MainActor (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    /// Sets a property of an object to each value.
    public func assign<Root>(to path: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        sink { object[keyPath: path] = $0 }
    }
}
