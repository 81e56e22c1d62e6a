import StoryboxEvaluator

/// `lazy`, which works on one element at a time, and only when that is asked for.
enum LazySequences: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol LazySequenceProtocol: Sequence {}

                extension LazySequenceProtocol {
                    func compactMap<T>(_ transform: @escaping (Element) -> T?) -> LazySequence<T> {
                        LazySequence<T> {
                            var iterator = makeIterator()
                            return {
                                while let element = iterator.next() {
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

                    func flatMap<S: Sequence>(_ transform: @escaping (Element) -> S) -> LazySequence<S.Element> {
                        LazySequence<S.Element> {
                            var outer = makeIterator()
                            var inner = AnyIterator<S.Element> { nil }
                            return {
                                while true {
                                    if let element = inner.next() { return .some(element) }
                                    guard let next = outer.next() else { return nil }
                                    inner = AnyIterator(transform(next).makeIterator())
                                }
                            }
                        }
                    }

                    func dropFirst(_ count: Int = 1) -> LazySequence<Element> {
                        LazySequence<Element> {
                            var iterator = makeIterator()
                            for _ in 0..<count { _ = iterator.next() }
                            return { iterator.next() }
                        }
                    }

                    func drop(while predicate: @escaping (Element) -> Bool) -> LazySequence<Element> {
                        LazySequence<Element> {
                            var isDropping = true
                            return filter {
                                isDropping = isDropping && predicate($0)
                                return !isDropping
                            }.start()
                        }
                    }
                }

                struct LazySequence<Element>: LazySequenceProtocol {
                    let start: () -> () -> Element?

                    func makeIterator() -> AnyIterator<Element> { AnyIterator(start()) }
                    var first: Element? { start()() }
                    var last: Element? { Array(self).last }
                    var count: Int { Array(self).count }
                    var isEmpty: Bool { first == nil }
                }

                struct LazyMapCollection<Base: Collection, Element>: LazySequenceProtocol, RandomAccessCollection {
                    typealias Index = Base.Index

                    let base: Base
                    let transform: (Base.Element) -> Element

                    var startIndex: Index { base.startIndex }
                    var endIndex: Index { base.endIndex }
                    var count: Int { base.count }
                    var last: Element? { base.last.map(transform) }
                    subscript(position: Index) -> Element { transform(base[position]) }
                    func index(_ index: Index, offsetBy distance: Int) -> Index { base.index(index, offsetBy: distance) }

                    func makeIterator() -> AnyIterator<Element> {
                        var iterator = base.makeIterator()
                        return AnyIterator { iterator.next().map(transform) }
                    }

                    func map<T>(_ next: @escaping (Element) -> T) -> LazyMapCollection<Base, T> {
                        LazyMapCollection<Base, T>(base: base) { next(transform($0)) }
                    }

                    func prefix(_ maxLength: Int) -> LazyMapCollection<_, Element> {
                        LazyMapCollection<_, Element>(base: base.prefix(maxLength), transform: transform)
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

                extension Collection {
                    var lazy: LazyMapCollection<Self, Element> { LazyMapCollection<Self, Element>(base: self) { $0 } }
                }
                """)
        ]
    }
}
