import StoryboxEvaluator

/// The operators that let several subscribers share one subscription.
enum SharingOperators: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol ConnectablePublisher<Output, Failure>: Publisher {}

                // Unlike an `AnyCancellable`, it leaves the link open when it is freed.
                struct _Connection: Subscription {
                    let link: _Link

                    func request(_ demand: Subscribers.Demand) {}
                    func cancel() { link.cancel() }
                }

                final class _Connectable<Output, Failure>: ConnectablePublisher {
                    let _source: AnyPublisher<Output, Failure>
                    let _subject: any Subject
                    var _link: _Link?

                    init(_ source: AnyPublisher<Output, Failure>, through subject: any Subject) {
                        _source = source
                        _subject = subject
                    }

                    func _attach(_ link: _Link) { _subject._attach(link) }

                    func connect() -> Cancellable {
                        if let link = _link, link.isOpen { return _Connection(link: link) }
                        let subject = _subject
                        let link = _Link(value: { subject.send($0) }, completion: { subject.send(completion: $0) })
                        _link = link
                        _source._attach(link)
                        return _Connection(link: link)
                    }
                }

                final class _Autoconnect<Output, Failure>: Publisher {
                    let upstream: any ConnectablePublisher
                    var _connection: Cancellable?
                    var _subscribers = 0

                    init(_ upstream: any ConnectablePublisher) { self.upstream = upstream }

                    func _attach(_ link: _Link) {
                        upstream._attach(link)
                        guard link.isOpen else { return }
                        _subscribers += 1
                        if _subscribers == 1 { _connection = upstream.connect() }
                        link.onEnd {
                            self._subscribers -= 1
                            if self._subscribers == 0 { self._connection?.cancel() }
                        }
                    }
                }

                extension ConnectablePublisher {
                    func autoconnect() -> _Autoconnect<Output, Failure> { _Autoconnect<Output, Failure>(self) }
                }

                extension Publisher {
                    func multicast(subject: some Subject) -> _Connectable<Output, Failure> {
                        _Connectable<Output, Failure>(eraseToAnyPublisher(), through: subject)
                    }

                    func multicast<S>(_ makeSubject: () -> S) -> _Connectable<Output, Failure> { multicast(subject: makeSubject()) }

                    func makeConnectable() -> _Connectable<Output, Failure> {
                        multicast(subject: PassthroughSubject<Output, Failure>())
                    }

                    func share() -> _Autoconnect<Output, Failure> { makeConnectable().autoconnect() }
                }
                """)
        ]
    }
}
