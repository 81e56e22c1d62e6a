import StoryboxEvaluator

/// `AsyncSequence` and its methods. Every sequence that they derive from another is of one type.
enum AsyncSequences: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol AsyncIteratorProtocol<Element, Failure> {
                    associatedtype Element
                    mutating func next() async throws -> Element?
                }

                protocol AsyncSequence<Element, Failure> {
                    associatedtype Element
                }

                struct _DerivedAsyncSequence<Element>: AsyncSequence {
                    struct AsyncIterator: AsyncIteratorProtocol {
                        let _next: () async throws -> Element?

                        func next() async throws -> Element? { try await _next() }
                    }

                    let _start: () -> () async throws -> Element?

                    func makeAsyncIterator() -> AsyncIterator { AsyncIterator(_next: _start()) }
                }

                extension AsyncSequence {
                    func _start() -> () async throws -> Element? {
                        var iterator = makeAsyncIterator()
                        return { try await iterator.next() }
                    }

                    func compactMap<T>(_ transform: (Element) async throws -> T?) -> _DerivedAsyncSequence<T> {
                        _DerivedAsyncSequence<T> {
                            let next = self._start()
                            return {
                                while let element = try await next() {
                                    if let result = try await transform(element) { return .some(result) }
                                }
                                return nil
                            }
                        }
                    }

                    func map<T>(_ transform: (Element) async throws -> T) -> _DerivedAsyncSequence<T> {
                        compactMap { Optional.some(try await transform($0)) }
                    }

                    func filter(_ isIncluded: (Element) async throws -> Bool) -> _DerivedAsyncSequence<Element> {
                        compactMap { try await isIncluded($0) ? Optional.some($0) : nil }
                    }

                    func flatMap<Segment>(_ transform: (Element) async throws -> Segment) -> _DerivedAsyncSequence<_> {
                        _DerivedAsyncSequence {
                            let nextSegment = self.map(transform)._start()
                            var next = { nil }
                            return {
                                while true {
                                    if let element = try await next() { return Optional.some(element) }
                                    guard let segment = try await nextSegment() else { return nil }
                                    next = segment._start()
                                }
                            }
                        }
                    }

                    func prefix(_ count: Int) -> _DerivedAsyncSequence<Element> {
                        _DerivedAsyncSequence<Element> {
                            let next = self._start()
                            var taken = 0
                            return {
                                taken += 1
                                return taken <= count ? try await next() : nil
                            }
                        }
                    }

                    func prefix(while predicate: (Element) async throws -> Bool) -> _DerivedAsyncSequence<Element> {
                        _DerivedAsyncSequence<Element> {
                            let next = self._start()
                            var hasEnded = false
                            return {
                                if !hasEnded, let element = try await next(), try await predicate(element) {
                                    return .some(element)
                                }
                                hasEnded = true
                                return nil
                            }
                        }
                    }

                    func dropFirst(_ count: Int = 1) -> _DerivedAsyncSequence<Element> {
                        _DerivedAsyncSequence<Element> {
                            var seen = 0
                            let rest = self.filter { _ in
                                seen += 1
                                return seen > count
                            }
                            return rest._start()
                        }
                    }

                    func drop(while predicate: (Element) async throws -> Bool) -> _DerivedAsyncSequence<Element> {
                        _DerivedAsyncSequence<Element> {
                            var isDropping = true
                            let rest = self.filter { element in
                                if isDropping { isDropping = try await predicate(element) }
                                return !isDropping
                            }
                            return rest._start()
                        }
                    }

                    func reduce<R>(_ initial: R, _ combine: (R, Element) async throws -> R) async throws -> R {
                        var result = initial
                        for try await element in self { result = try await combine(result, element) }
                        return result
                    }

                    func reduce<R>(into initial: R, _ update: (inout R, Element) async throws -> Void) async throws -> R {
                        var result = initial
                        for try await element in self { try await update(&result, element) }
                        return result
                    }

                    func first(where predicate: (Element) async throws -> Bool) async throws -> Element? {
                        try await filter(predicate)._start()()
                    }

                    func contains(where predicate: (Element) async throws -> Bool) async throws -> Bool {
                        for try await _ in filter(predicate) { return true }
                        return false
                    }

                    func contains(_ wanted: Element) async throws -> Bool { try await contains(where: { $0 == wanted }) }

                    func allSatisfy(_ predicate: (Element) async throws -> Bool) async throws -> Bool {
                        try await !contains(where: { try await !predicate($0) })
                    }

                    func _collected() async throws -> [Element] { try await reduce(into: [Element]()) { $0.append($1) } }
                    func min() async throws -> Element? { try await _collected().min() }
                    func max() async throws -> Element? { try await _collected().max() }
                    func min(by isLess: (Element, Element) -> Bool) -> Element? { try await _collected().min(by: isLess) }
                    func max(by isLess: (Element, Element) -> Bool) -> Element? { try await _collected().max(by: isLess) }
                }
                """)
        ]
    }
}
