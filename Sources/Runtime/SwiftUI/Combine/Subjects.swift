/// A publisher of the values that code sends it.
public final class PassthroughSubject<Output, Failure: Error>: Publisher {
    private struct Receiver {
        let end: @MainActor (Subscribers.Completion<Failure>) -> Void
        let send: @MainActor (Output) -> Void
    }

    /// Outlives its subscription, so that cancelling needs no particular thread.
    private final class Slot {
        var receiver: Receiver?
    }

    private var slots: [Slot] = []
    fileprivate private(set) var completion: Subscribers.Completion<Failure>?

    /// Creates a subject.
    public nonisolated init() {}

    /// Passes a value on.
    public func send(_ value: Output) {
        slots.removeAll { $0.receiver == nil }
        for slot in slots { slot.receiver?.send(value) }
    }

    /// Passes on that something has happened.
    public func send() where Output == Void { send(()) }

    /// Ends the values.
    public func send(completion: Subscribers.Completion<Failure>) {
        self.completion = self.completion ?? completion
        for slot in slots { slot.receiver.take()?.end(completion) }
    }

    /// Starts to pass on the values that are sent from now on.
    public func sink(
        receiveCompletion: @escaping @MainActor (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping @MainActor (Output) -> Void
    ) -> AnyCancellable {
        let slot = Slot()
        if let completion {
            receiveCompletion(completion)
        } else {
            slot.receiver = Receiver(end: receiveCompletion, send: receiveValue)
        }
        slots.append(slot)
        return AnyCancellable { slot.receiver = nil }
    }
}

/// A publisher of a value, and of each change to it.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
    private let changes = PassthroughSubject<Output, Failure>()

    /// The present value. Setting it passes it on.
    public var value: Output {
        didSet { changes.send(value) }
    }

    /// Starts with a value.
    public init(_ value: Output) {
        self.value = value
    }

    /// Sets the value.
    public func send(_ value: Output) { self.value = value }

    /// Ends the values.
    public func send(completion: Subscribers.Completion<Failure>) { changes.send(completion: completion) }

    /// Passes on the present value, and then the later ones.
    public func sink(
        receiveCompletion: @escaping @MainActor (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping @MainActor (Output) -> Void
    ) -> AnyCancellable {
        let subscription = changes.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        if changes.completion == nil { receiveValue(value) }
        return subscription
    }
}
