import StoryboxEvaluator

/// The operators that act when a publisher finishes or fails.
enum CompletionOperators: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                extension Publisher {
                    func _recovering<E>(_ recover: (Failure, _Link) throws -> Void) -> AnyPublisher<Output, E> {
                        AnyPublisher<Output, E> { link in
                            let upstream = link.branch(completion: { completion in
                                guard case .failure(let failure) = completion else { return link.finish() }
                                do { try recover(failure, link) } catch { link.fail(error) }
                            })
                            self._attach(upstream)
                        }
                    }

                    func mapError<E>(_ transform: (Failure) -> E) -> AnyPublisher<Output, E> {
                        _recovering { error, link in link.fail(transform(error)) }
                    }

                    func `catch`<P>(_ handler: (Failure) -> P) -> AnyPublisher<Output, _> {
                        _recovering { error, link in try handler(error)._attach(link.branch()) }
                    }

                    func tryCatch<P>(_ handler: (Failure) throws -> P) -> AnyPublisher<Output, Error> { self.catch(handler) }

                    func replaceError(with output: Output) -> AnyPublisher<Output, Never> {
                        _recovering { _, link in Just(output)._attach(link) }
                    }

                    func assertNoFailure(_ prefix: String = "") -> AnyPublisher<Output, Never> {
                        _recovering { error, _ in fatalError("a publisher that must not fail did, with \\(error)") }
                    }

                    func retry(_ count: Int) -> AnyPublisher<Output, Failure> {
                        _recovering { error, link in
                            if count > 0 { self.retry(count - 1)._attach(link.branch()) } else { link.fail(error) }
                        }
                    }

                    func setFailureType<E>(to type: E.Type) -> AnyPublisher<Output, E> {
                        AnyPublisher<Output, E> { self._attach($0) }
                    }

                    // `ending` is given the link when this publisher has finished, and must see to it that the link ends.
                    func _attach(_ link: _Link, value: ((Any) -> Void)? = nil, ending: () -> Void) {
                        let upstream = link.branch(value: value) { completion in
                            if case .finished = completion { ending() } else { link.complete(completion) }
                        }
                        _attach(upstream)
                    }

                    func append(_ next: some Publisher) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in self._attach(link, ending: { next._attach(link.branch()) }) }
                    }

                    func prepend(_ earlier: some Publisher) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in earlier._attach(link, ending: { self._attach(link.branch()) }) }
                    }

                    func append(_ elements: Output...) -> AnyPublisher<Output, Failure> { append(elements.publisher) }
                    func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> { prepend(elements.publisher) }

                    // Where the type of the output is not known, a string or an array is more likely one value than several.
                    @_disfavoredOverload
                    func append(_ elements: some Sequence) -> AnyPublisher<Output, Failure> { append(elements.publisher) }
                    @_disfavoredOverload
                    func prepend(_ elements: some Sequence) -> AnyPublisher<Output, Failure> { prepend(elements.publisher) }

                    func replaceEmpty(with output: Output) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in
                            var isEmpty = true
                            self._attach(link) { value in
                                isEmpty = false
                                link.send(value)
                            } ending: {
                                if isEmpty { link.send(output) }
                                link.finish()
                            }
                        }
                    }

                    func collect(_ count: Int) -> AnyPublisher<[Output], Failure> {
                        AnyPublisher<[Output], Failure> { link in
                            var batch: [Output] = []
                            self._attach(link) { value in
                                batch.append(value)
                                guard batch.count >= count else { return }
                                let full = batch
                                batch = []
                                link.send(full)
                            } ending: {
                                if !batch.isEmpty { link.send(batch) }
                                link.finish()
                            }
                        }
                    }

                    func collect() -> AnyPublisher<[Output], Failure> { collect(Int.max).replaceEmpty(with: []) }
                    func count() -> AnyPublisher<Int, Failure> { collect().map { $0.count } }
                    func last() -> AnyPublisher<Output, Failure> { collect().compactMap { $0.last } }
                    func last(where predicate: (Output) -> Bool) -> AnyPublisher<Output, Failure> { filter(predicate).last() }
                    func min() -> AnyPublisher<Output, Failure> { collect().compactMap { $0.min() } }
                    func max() -> AnyPublisher<Output, Failure> { collect().compactMap { $0.max() } }

                    func reduce<T>(_ initial: T, _ combine: (T, Output) -> T) -> AnyPublisher<T, Failure> {
                        scan(initial, combine).last().replaceEmpty(with: initial)
                    }

                    func contains(_ output: Output) -> AnyPublisher<Bool, Failure> { contains(where: { $0 == output }) }

                    func contains(where predicate: (Output) -> Bool) -> AnyPublisher<Bool, Failure> {
                        first(where: predicate).map { _ in true }.replaceEmpty(with: false)
                    }

                    func allSatisfy(_ predicate: (Output) -> Bool) -> AnyPublisher<Bool, Failure> {
                        contains(where: { !predicate($0) }).map { !$0 }
                    }

                    func handleEvents(
                        receiveSubscription: ((Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
                        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil,
                        receiveRequest: ((Subscribers.Demand) -> Void)? = nil
                    ) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in
                            var hasCompleted = false
                            link.onEnd { if !hasCompleted { receiveCancel?() } }
                            let upstream = link.branch { value in
                                receiveOutput?(value)
                                link.send(value)
                            } completion: { completion in
                                hasCompleted = true
                                receiveCompletion?(completion)
                                link.complete(completion)
                            }
                            receiveSubscription?(_Connection(link: upstream))
                            receiveRequest?(Subscribers.Demand.unlimited)
                            self._attach(upstream)
                        }
                    }

                    // These only log, or hold back values that a subscriber has not asked for.
                    func print(_ prefix: String = "", to stream: Any? = nil) -> Self { self }
                    func breakpointOnError() -> Self { self }
                    func buffer(size: Int, prefetch: Any, whenFull: Any) -> Self { self }
                }
                """)
        ]
    }
}
