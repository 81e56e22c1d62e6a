import StoryboxEvaluator

/// Sequences whose elements come from a closure.
enum GeneratedSequences: LibraryPart {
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
