import StoryboxEvaluator

/// The publishers that a chain starts with.
enum SourcePublishers: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                struct Just<Output>: Publisher {
                    typealias Failure = Never

                    let output: Output

                    init(_ output: Output) { self.output = output }

                    func _attach(_ link: _Link) {
                        link.send(output)
                        link.finish()
                    }
                }

                struct Empty<Output, Failure>: Publisher {
                    let completeImmediately: Bool

                    init(completeImmediately: Bool = true, outputType: Output.Type? = nil, failureType: Failure.Type? = nil) {
                        self.completeImmediately = completeImmediately
                    }

                    func _attach(_ link: _Link) {
                        if completeImmediately { link.finish() }
                    }
                }

                struct Fail<Output, Failure>: Publisher {
                    let error: Failure

                    init(error: Failure) { self.error = error }
                    init(outputType: Output.Type, failure: Failure) { error = failure }
                    func _attach(_ link: _Link) { link.fail(error) }
                }

                struct Deferred<Made>: Publisher {
                    let createPublisher: () -> Made

                    func _attach(_ link: _Link) { createPublisher()._attach(link) }
                }

                final class Future<Output, Failure>: Publisher {
                    typealias Promise = (Result<Output, Failure>) -> Void

                    var _result: Result<Output, Failure>?
                    var _waiting: [_Link] = []

                    init(_ attemptToFulfill: (Promise) -> Void) {
                        attemptToFulfill { (result: Result<Output, Failure>) in
                            guard case .none = self._result else { return }
                            self._result = .some(result)
                            for link in self._waiting { self._attach(link) }
                            self._waiting = []
                        }
                    }

                    func _attach(_ link: _Link) {
                        if let result = _result { result.publisher._attach(link) } else { _waiting.append(link) }
                    }

                    var value: Output {
                        get async throws {
                            try await withCheckedThrowingContinuation { continuation in
                                let link = _Link { continuation.resume(returning: $0) } completion: { completion in
                                    if case .failure(let error) = completion { continuation.resume(throwing: error) }
                                }
                                self._attach(link)
                            }
                        }
                    }
                }

                extension Sequence {
                    var publisher: AnyPublisher<Element, Never> {
                        AnyPublisher<Element, Never> { link in
                            for element in self {
                                link.send(element)
                                guard link.isOpen else { return }
                            }
                            link.finish()
                        }
                    }
                }

                extension Optional {
                    var publisher: AnyPublisher<Wrapped, Never> {
                        AnyPublisher<Wrapped, Never> { link in
                            if let value = self { link.send(value) }
                            link.finish()
                        }
                    }
                }

                extension Result {
                    var publisher: AnyPublisher<Success, Failure> {
                        AnyPublisher<Success, Failure> { link in
                            switch self {
                            case .success(let value): Just(value)._attach(link)
                            case .failure(let error): link.fail(error)
                            }
                        }
                    }

                    static func Publisher(_ result: Result<Success, Failure>) -> AnyPublisher<Success, Failure> { result.publisher }
                    static func Publisher(_ value: Success) -> AnyPublisher<Success, Failure> { Just(value).eraseToAnyPublisher() }
                }

                extension Timer {
                    typealias TimerPublisher = _Connectable<Date, Never>

                    static func publish(
                        every interval: Double, tolerance: Double? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
                        options: Any? = nil
                    ) -> _Connectable<Date, Never> {
                        let ticks = AnyPublisher<Date, Never> { link in
                            let timer = Timer.scheduledTimer(withTimeInterval: interval, repeats: true) { _ in link.send(Date()) }
                            link.onEnd { timer.invalidate() }
                        }
                        return ticks.makeConnectable()
                    }
                }

                extension NotificationCenter {
                    func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
                        AnyPublisher<Notification, Never> { link in
                            let observer = self.addObserver(forName: name, object: object, queue: nil) { link.send($0) }
                            link.onEnd { self.removeObserver(observer) }
                        }
                    }

                    func notifications(
                        named name: Notification.Name, object: AnyObject? = nil
                    ) -> _DerivedAsyncSequence<Notification> {
                        publisher(for: name, object: object).values
                    }
                }

                extension URLSession {
                    func dataTaskPublisher(for request: Any) -> AnyPublisher<(data: Data, response: URLResponse), Error> {
                        Empty(completeImmediately: false).eraseToAnyPublisher()
                    }
                }
                """)
        ]
    }
}
