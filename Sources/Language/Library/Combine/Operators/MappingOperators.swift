import StoryboxEvaluator

/// The operators that change or drop values one at a time.
enum MappingOperators: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                extension Publisher {
                    // `makeStep` is called for each subscription, and gives what to do with each value.
                    func _stepping<T>(_ makeStep: (_Link) -> (Output) throws -> Void) -> AnyPublisher<T, Failure> {
                        AnyPublisher<T, Failure> { link in
                            let step = makeStep(link)
                            let upstream = link.branch(value: { value in
                                do { try step(value) } catch { link.fail(error) }
                            })
                            self._attach(upstream)
                        }
                    }

                    func map<T>(_ transform: (Output) -> T) -> AnyPublisher<T, Failure> {
                        _stepping { link in { value in link.send(try transform(value)) } }
                    }

                    func map<A, B>(_ first: KeyPath<Output, A>, _ second: KeyPath<Output, B>) -> AnyPublisher<(A, B), Failure> {
                        map { value in (value[keyPath: first], value[keyPath: second]) }
                    }

                    func compactMap<T>(_ transform: (Output) -> T?) -> AnyPublisher<T, Failure> {
                        _stepping { link in
                            { value in
                                if let result = try transform(value) { link.send(result) }
                            }
                        }
                    }

                    func filter(_ isIncluded: (Output) -> Bool) -> AnyPublisher<Output, Failure> {
                        _filtering { isIncluded }
                    }

                    // For a test that remembers earlier values, and so must be made anew for each subscription.
                    func _filtering(_ makeTest: () -> (Output) throws -> Bool) -> AnyPublisher<Output, Failure> {
                        _stepping { link in
                            let isIncluded = makeTest()
                            return { value in
                                if try isIncluded(value) { link.send(value) }
                            }
                        }
                    }

                    func scan<T>(_ initial: T, _ combine: (T, Output) -> T) -> AnyPublisher<T, Failure> {
                        _stepping { link in
                            var result = initial
                            return { value in
                                result = try combine(result, value)
                                link.send(result)
                            }
                        }
                    }

                    func removeDuplicates() -> AnyPublisher<Output, Failure> { removeDuplicates(by: { $0 == $1 }) }

                    func removeDuplicates(by areEqual: (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
                        _filtering {
                            var latest: [Output] = []
                            return { value in
                                guard try latest.isEmpty || !areEqual(latest[0], value) else { return false }
                                latest = [value]
                                return true
                            }
                        }
                    }

                    func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
                        _filtering {
                            var seen = 0
                            return { _ in
                                seen += 1
                                return seen > count
                            }
                        }
                    }

                    func drop(while predicate: (Output) -> Bool) -> AnyPublisher<Output, Failure> {
                        _filtering {
                            var isDropping = true
                            return { value in
                                if isDropping { isDropping = try predicate(value) }
                                return !isDropping
                            }
                        }
                    }

                    func prefix(_ count: Int) -> AnyPublisher<Output, Failure> {
                        _stepping { link in
                            var taken = 0
                            if count == 0 { link.finish() }
                            return { value in
                                taken += 1
                                if taken <= count { link.send(value) }
                                if taken >= count { link.finish() }
                            }
                        }
                    }

                    func prefix(while predicate: (Output) -> Bool) -> AnyPublisher<Output, Failure> {
                        _stepping { link in
                            { value in
                                if try predicate(value) { link.send(value) } else { link.finish() }
                            }
                        }
                    }

                    func first() -> AnyPublisher<Output, Failure> { prefix(1) }
                    func first(where predicate: (Output) -> Bool) -> AnyPublisher<Output, Failure> { filter(predicate).first() }
                    func output(at index: Int) -> AnyPublisher<Output, Failure> { dropFirst(index).first() }
                    func ignoreOutput() -> AnyPublisher<Never, Failure> { _stepping { _ in { _ in } } }
                    func replaceNil<T>(with fallback: T) -> AnyPublisher<T, Failure> { map { $0 ?? fallback } }

                    func tryMap<T>(_ transform: (Output) throws -> T) -> AnyPublisher<T, Error> { _failable.map(transform) }
                    func tryFilter(_ test: (Output) throws -> Bool) -> AnyPublisher<Output, Error> { _failable.filter(test) }

                    func tryCompactMap<T>(_ transform: (Output) throws -> T?) -> AnyPublisher<T, Error> {
                        _failable.compactMap(transform)
                    }

                    func tryScan<T>(_ initial: T, _ combine: (T, Output) throws -> T) -> AnyPublisher<T, Error> {
                        _failable.scan(initial, combine)
                    }

                    func decode<Item>(type: Item.Type, decoder: Any) -> AnyPublisher<Item, Error> {
                        tryMap { try decoder.decode(type, from: $0) }
                    }

                    func encode(encoder: Any) -> AnyPublisher<Data, Error> { tryMap { try encoder.encode($0) } }

                    var _failable: AnyPublisher<Output, Error> { AnyPublisher<Output, Error> { self._attach($0) } }
                }
                """)
        ]
    }
}
