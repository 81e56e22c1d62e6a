import StoryboxEvaluator

/// `Publisher`, and the ends of a subscription.
///
/// A subscription is a chain of `_Link`s. A publisher sends into the link that it is attached to, and an operator
/// attaches a link of its own to the publisher before it. Values are pushed at once, with no regard for demand.
enum PublisherProtocols: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                final class _Link {
                    var onValue: ((Any) -> Void)?
                    var onCompletion: ((Subscribers.Completion<Error>) -> Void)?
                    var cleanUps: [() -> Void] = []
                    var isOpen = true

                    init(value: (Any) -> Void, completion: (Subscribers.Completion<Error>) -> Void) {
                        onValue = value
                        onCompletion = completion
                    }

                    func send(_ value: Any) { onValue?(value) }
                    func finish() { complete(.finished) }
                    func fail(_ error: Error) { complete(.failure(error)) }

                    func complete(_ completion: Subscribers.Completion<Error>) {
                        let handler = onCompletion
                        onValue = nil
                        onCompletion = nil
                        handler?(completion)
                        cancel()
                    }

                    func cancel() {
                        let actions = cleanUps
                        isOpen = false
                        onValue = nil
                        onCompletion = nil
                        cleanUps = []
                        for action in actions { action() }
                    }

                    func onEnd(_ action: () -> Void) {
                        if isOpen { cleanUps.append(action) } else { action() }
                    }

                    // Makes a link that ends when this one does. It passes on whatever it is given no closure for.
                    func branch(
                        value: ((Any) -> Void)? = nil, completion: ((Subscribers.Completion<Error>) -> Void)? = nil
                    ) -> _Link {
                        let link = _Link(value: value ?? { self.send($0) }, completion: completion ?? { self.complete($0) })
                        onEnd { link.cancel() }
                        return link
                    }
                }

                protocol Publisher<Output, Failure> {
                    associatedtype Output
                    associatedtype Failure
                }

                struct AnyPublisher<Output, Failure>: Publisher {
                    let _start: (_Link) -> Void

                    init(_start: (_Link) -> Void) { self._start = _start }
                    init(_ publisher: some Publisher) { _start = { publisher._attach($0) } }
                    func _attach(_ link: _Link) { _start(link) }
                }

                extension Publisher {
                    func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure>(_start: { self._attach($0) })
                    }

                    func sink(
                        receiveCompletion: (Subscribers.Completion<Failure>) -> Void, receiveValue: (Output) -> Void
                    ) -> AnyCancellable {
                        let link = _Link(value: receiveValue, completion: receiveCompletion)
                        _attach(link)
                        return AnyCancellable { link.cancel() }
                    }

                    func sink(receiveValue: (Output) -> Void) -> AnyCancellable {
                        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
                    }

                    func assign<Root>(to keyPath: KeyPath<Root, Output>, on object: Root) -> AnyCancellable {
                        sink(receiveValue: { value in object[keyPath: keyPath] = value })
                    }

                    // Each iteration has a subscription of its own.
                    var values: _DerivedAsyncSequence<Output> { _DerivedAsyncSequence<Output> { self._stream._start() } }

                    var _stream: AsyncStream<Output> {
                        AsyncStream<Output> { continuation in
                            let subscription = self.sink { completion in
                                if case .failure(let error) = completion { continuation.finish(throwing: error) }
                                continuation.finish()
                            } receiveValue: { value in
                                continuation.yield(value)
                            }
                            continuation.onTermination = { _ in subscription.cancel() }
                        }
                    }
                }

                protocol Cancellable {
                    func cancel()
                }

                extension Cancellable {
                    func store(in set: inout Set<AnyCancellable>) { set.insert(self as? AnyCancellable ?? AnyCancellable(self)) }

                    func store(in array: inout [AnyCancellable]) {
                        array.append(self as? AnyCancellable ?? AnyCancellable(self))
                    }
                }

                final class AnyCancellable: Cancellable, Hashable {
                    var _action: (() -> Void)?

                    init(_ cancel: () -> Void) { _action = cancel }
                    init(_ other: some Cancellable) { _action = { other.cancel() } }
                    deinit { cancel() }

                    func cancel() {
                        let action = _action
                        _action = nil
                        action?()
                    }
                }

                enum Subscribers {
                    enum Completion<Failure>: Hashable { case finished, failure(Failure) }
                }
                """)
        ]
    }
}
