import StoryboxEvaluator

/// Sequences whose elements are made one at a time.
enum LazySequences: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                struct AnyIterator<Element>: IteratorProtocol, Sequence {
                    let body: () -> Element?

                    init(_ body: @escaping () -> Element?) { self.body = body }
                    init(_ base: some IteratorProtocol) {
                        var base = base
                        body = { base.next() }
                    }
                    func next() -> Element? { body() }
                }

                struct AnySequence<Element>: Sequence {
                    let make: () -> AnyIterator<Element>

                    init<I: IteratorProtocol>(_ make: @escaping () -> I) { self.make = { AnyIterator(make()) } }
                    init(_ base: some Sequence) { make = { AnyIterator(base.makeIterator()) } }
                    func makeIterator() -> AnyIterator<Element> { make() }
                }

                struct LazySequence<Element>: Sequence {
                    let start: () -> () -> Element?

                    func makeIterator() -> AnyIterator<Element> { AnyIterator(start()) }
                    var first: Element? { start()() }
                    var last: Element? { Array(self).last }
                    var count: Int { Array(self).count }
                    var isEmpty: Bool { first == nil }

                    func compactMap<T>(_ transform: @escaping (Element) -> T?) -> LazySequence<T> {
                        LazySequence<T> {
                            let next = start()
                            return {
                                while let element = next() {
                                    if let result = transform(element) { return .some(result) }
                                }
                                return nil
                            }
                        }
                    }

                    func map<T>(_ transform: @escaping (Element) -> T) -> LazySequence<T> {
                        compactMap { Optional.some(transform($0)) }
                    }

                    func filter(_ isIncluded: @escaping (Element) -> Bool) -> LazySequence<Element> {
                        compactMap { isIncluded($0) ? Optional.some($0) : nil }
                    }
                }

                extension Sequence {
                    var lazy: LazySequence<Element> {
                        LazySequence<Element> {
                            var iterator = makeIterator()
                            return { iterator.next() }
                        }
                    }
                }

                func sequence<State, T>(state: State, next: @escaping (inout State) -> T?) -> AnySequence<T> {
                    AnySequence {
                        var state = state
                        return AnyIterator { next(&state) }
                    }
                }

                func sequence<T>(first: T, next: @escaping (T) -> T?) -> AnySequence<T> {
                    AnySequence {
                        var latest: T?
                        return AnyIterator {
                            latest = if let latest { next(latest) } else { first }
                            return latest
                        }
                    }
                }
                """)
        ]
    }
}
