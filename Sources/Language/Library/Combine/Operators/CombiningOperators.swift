import StoryboxEvaluator

/// The operators that join several publishers.
enum CombiningOperators: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                enum Publishers {
                    static func MergeMany(_ sources: some Sequence) -> AnyPublisher<_, _> {
                        sources.publisher._failable.flatMap { $0 }
                    }

                    static func _latest(_ sources: [Any]) -> AnyPublisher<_, _> {
                        AnyPublisher { link in
                            var latest: [[Any]] = sources.map { _ in [] }
                            var open = sources.count
                            for (index, source) in sources.enumerated() {
                                source._attach(link) { value in
                                    latest[index] = [value]
                                    if latest.allSatisfy({ !$0.isEmpty }) { link.send(_firstOfEach(latest)) }
                                } ending: {
                                    open -= 1
                                    if open == 0 { link.finish() }
                                }
                            }
                        }
                    }

                    static func _zipped(_ sources: [Any]) -> AnyPublisher<_, _> {
                        AnyPublisher { link in
                            var queues: [[Any]] = sources.map { _ in [] }
                            var finished: [Int] = []
                            for (index, source) in sources.enumerated() {
                                source._attach(link) { value in
                                    queues[index].append(value)
                                    guard queues.allSatisfy({ !$0.isEmpty }) else { return }
                                    let tuple = _firstOfEach(queues)
                                    for position in queues.indices { queues[position].removeFirst() }
                                    link.send(tuple)
                                    if finished.contains(where: { queues[$0].isEmpty }) { link.finish() }
                                } ending: {
                                    finished.append(index)
                                    if queues[index].isEmpty { link.finish() }
                                }
                            }
                        }
                    }

                    static func _firstOfEach(_ lists: [[Any]]) -> Any {
                        switch lists.count {
                        case 2: (lists[0][0], lists[1][0])
                        case 3: (lists[0][0], lists[1][0], lists[2][0])
                        default: (lists[0][0], lists[1][0], lists[2][0], lists[3][0])
                        }
                    }

                    static func MergeMany(_ sources: any Publisher...) -> AnyPublisher<_, _> { MergeMany(sources) }
                    static func Merge(_ sources: Any...) -> AnyPublisher<_, _> { MergeMany(sources) }
                    static func Merge3(_ sources: Any...) -> AnyPublisher<_, _> { MergeMany(sources) }
                    static func Merge4(_ sources: Any...) -> AnyPublisher<_, _> { MergeMany(sources) }
                    static func Merge5(_ sources: Any...) -> AnyPublisher<_, _> { MergeMany(sources) }
                    static func CombineLatest(_ a: Any, _ b: Any) -> AnyPublisher<_, _> { _latest([a, b]) }
                    static func CombineLatest3(_ a: Any, _ b: Any, _ c: Any) -> AnyPublisher<_, _> { _latest([a, b, c]) }
                    static func Zip(_ a: Any, _ b: Any) -> AnyPublisher<_, _> { _zipped([a, b]) }
                    static func Zip3(_ a: Any, _ b: Any, _ c: Any) -> AnyPublisher<_, _> { _zipped([a, b, c]) }
                    static func Zip4(_ a: Any, _ b: Any, _ c: Any, _ d: Any) -> AnyPublisher<_, _> { _zipped([a, b, c, d]) }

                    static func CombineLatest4(_ a: Any, _ b: Any, _ c: Any, _ d: Any) -> AnyPublisher<_, _> {
                        _latest([a, b, c, d])
                    }
                }

                extension Publisher {
                    func merge(with others: Any...) -> AnyPublisher<Output, Failure> {
                        let merged = Publishers.MergeMany([self as Any] + others)
                        return AnyPublisher<Output, Failure> { merged._attach($0) }
                    }

                    func combineLatest(_ b: some Publisher, _ others: any Publisher...) -> AnyPublisher<_, Failure> {
                        Publishers._latest([self as Any, b] + others)
                    }

                    func zip(_ b: some Publisher, _ others: any Publisher...) -> AnyPublisher<_, Failure> {
                        Publishers._zipped([self as Any, b] + others)
                    }

                    func combineLatest<T>(_ b: Any, _ transform: (_, _) -> T) -> AnyPublisher<T, Failure> {
                        combineLatest(b).map(transform)
                    }

                    func combineLatest<T>(_ b: Any, _ c: Any, _ transform: (_, _, _) -> T) -> AnyPublisher<T, Failure> {
                        combineLatest(b, c).map(transform)
                    }

                    func combineLatest<T>(
                        _ b: Any, _ c: Any, _ d: Any, _ transform: (_, _, _, _) -> T
                    ) -> AnyPublisher<T, Failure> {
                        combineLatest(b, c, d).map(transform)
                    }

                    func zip<T>(_ b: Any, _ transform: (_, _) -> T) -> AnyPublisher<T, Failure> { zip(b).map(transform) }

                    func flatMap<P>(
                        maxPublishers: Subscribers.Demand = .unlimited, _ transform: (Output) -> P
                    ) -> AnyPublisher<_, _> {
                        AnyPublisher { link in
                            var waiting: [Output] = []
                            var running = 0
                            var hasFinished = false
                            func proceed() {
                                while !waiting.isEmpty, running != maxPublishers.max {
                                    running += 1
                                    transform(waiting.removeFirst())._attach(link, ending: {
                                        running -= 1
                                        proceed()
                                    })
                                }
                                if hasFinished && running == 0 { link.finish() }
                            }
                            self._attach(link) { value in
                                waiting.append(value)
                                proceed()
                            } ending: {
                                hasFinished = true
                                proceed()
                            }
                        }
                    }

                    func switchToLatest() -> AnyPublisher<_, _> {
                        AnyPublisher { link in
                            var inner: _Link?
                            var hasFinished = false
                            self._attach(link) { publisher in
                                inner?.cancel()
                                let next = link.branch(completion: { completion in
                                    inner = nil
                                    if hasFinished || completion != .finished { link.complete(completion) }
                                })
                                inner = next
                                publisher._attach(next)
                            } ending: {
                                hasFinished = true
                                if inner == nil { link.finish() }
                            }
                        }
                    }

                    func prefix(untilOutputFrom other: some Publisher) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in
                            other._attach(link.branch(value: { _ in link.finish() }, completion: { _ in }))
                            self._attach(link.branch())
                        }
                    }

                    func drop(untilOutputFrom other: some Publisher) -> AnyPublisher<Output, Failure> {
                        _stepping { link in
                            var isDropping = true
                            other._attach(link, value: { _ in isDropping = false }, ending: { if isDropping { link.finish() } })
                            return { value in
                                if !isDropping { link.send(value) }
                            }
                        }
                    }
                }
                """)
        ]
    }
}
