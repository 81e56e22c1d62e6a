import StoryboxEvaluator

/// Joins a program's own publishers and subscribers to links.
///
/// Its publishers are asked for all their values. Its subscribers get only as many as they ask for, and the rest wait.
enum CustomSubscribers: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol CustomCombineIdentifierConvertible {}
                protocol Subscription: Cancellable {}

                protocol Subscriber<Input, Failure> {
                    associatedtype Input
                    associatedtype Failure
                }

                extension Subscribers {
                    struct Demand: Hashable, Comparable, ExpressibleByIntegerLiteral {
                        // Nil if it is unlimited.
                        let max: Int?

                        init(max: Int?) { self.max = max }
                        init(integerLiteral count: Int) { max = count }

                        static var unlimited: Demand { Demand(max: nil) }
                        static var none: Demand { Demand(max: 0) }
                        static func max(_ count: Int) -> Demand { Demand(max: count) }
                        static func < (lhs: Demand, rhs: Demand) -> Bool { (lhs.max ?? Int.max) < (rhs.max ?? Int.max) }

                        static func + (lhs: Demand, rhs: Demand) -> Demand {
                            guard let first = lhs.max, let second = rhs.max else { return unlimited }
                            return Demand(max: first + second)
                        }

                        static func - (lhs: Demand, rhs: Demand) -> Demand {
                            guard let first = lhs.max else { return unlimited }
                            return Demand(max: Swift.max(0, first - (rhs.max ?? first)))
                        }
                    }
                }

                extension Publisher {
                    func _attach(_ link: _Link) { receive(subscriber: _LinkSubscriber(link: link)) }
                    func subscribe(_ subscriber: some Subscriber) { receive(subscriber: subscriber) }

                    func subscribe(_ subject: some Subject) -> AnyCancellable {
                        sink(receiveCompletion: { subject.send(completion: $0) }, receiveValue: { subject.send($0) })
                    }

                    func receive(subscriber: some Subscriber) {
                        let subscription = _BufferedSubscription(subscriber)
                        subscriber.receive(subscription: subscription)
                        _attach(subscription.link)
                    }
                }

                struct _LinkSubscriber<Input, Failure>: Subscriber {
                    let link: _Link

                    func receive(subscription: Subscription) {
                        link.onEnd { subscription.cancel() }
                        subscription.request(Subscribers.Demand.unlimited)
                    }

                    func receive(_ input: Input) -> Subscribers.Demand {
                        link.send(input)
                        return Subscribers.Demand.none
                    }

                    func receive(completion: Subscribers.Completion<Failure>) { link.complete(completion) }
                }

                final class _BufferedSubscription: Subscription {
                    var subscriber: (any Subscriber)?
                    var demand = Subscribers.Demand.none
                    var buffer: [Any] = []
                    var completion: Subscribers.Completion<Error>?
                    var link: _Link!

                    init(_ subscriber: some Subscriber) {
                        self.subscriber = subscriber
                        link = _Link { value in
                            self.buffer.append(value)
                            self.deliver()
                        } completion: { completion in
                            self.completion = completion
                            self.deliver()
                        }
                    }

                    func request(_ more: Subscribers.Demand) {
                        demand = demand + more
                        deliver()
                    }

                    func cancel() {
                        subscriber = nil
                        link.cancel()
                    }

                    func deliver() {
                        while let subscriber, !buffer.isEmpty, demand.max != 0 {
                            demand = demand - Subscribers.Demand.max(1)
                            let more = subscriber.receive(buffer.removeFirst())
                            demand = demand + more
                        }
                        guard buffer.isEmpty, let completion, let receiver = subscriber else { return }
                        subscriber = nil
                        receiver.receive(completion: completion)
                    }
                }
                """)
        ]
    }
}
