extension Publisher {
    /// Hides the publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { map { $0 } }

    /// Changes each value, and leaves out those that become nil.
    public func compactMap<Other>(_ transform: @escaping @MainActor (Output) -> Other?) -> AnyPublisher<Other, Failure>
    {
        scanning(from: ()) { _, value in transform(value) }
    }

    /// Changes each value.
    public func map<Other>(_ transform: @escaping @MainActor (Output) -> Other) -> AnyPublisher<Other, Failure> {
        compactMap { .some(transform($0)) }
    }

    /// Keeps the values that pass a test.
    public func filter(_ isIncluded: @escaping @MainActor (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        compactMap { isIncluded($0) ? .some($0) : .none }
    }

    /// Leaves out the first values.
    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        scanning(from: 0) { seen, value in
            seen += 1
            return seen > count ? .some(value) : .none
        }
    }

    /// Leaves out each value that equals the one before it.
    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
        scanning(from: Output?.none) { last, value in
            defer { last = .some(value) }
            return last == .some(value) ? .none : .some(value)
        }
    }

    /// Gives a running result.
    public func scan<Result>(_ initial: Result, _ next: @escaping @MainActor (Result, Output) -> Result)
        -> AnyPublisher<Result, Failure>
    {
        scanning(from: initial) { result, value in
            result = next(result, value)
            return .some(result)
        }
    }

    /// The same values. They all arrive on the main actor already.
    public func receive<Scheduler>(on scheduler: Scheduler) -> AnyPublisher<Output, Failure> { eraseToAnyPublisher() }

    /// Gives a last value in place of a failure.
    public func replaceError(with output: Output) -> AnyPublisher<Output, Never> {
        AnyPublisher { end, send in
            self.sink { completion in
                if case .failure = completion { send(output) }
                end(.finished)
            } receiveValue: {
                send($0)
            }
        }
    }

    /// Gives the values of both publishers. It ends when both have, or when one fails.
    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { end, send in
            let running = Kept(2)
            let endOne: @MainActor (Subscribers.Completion<Failure>) -> Void = { completion in
                guard running.value > 0 else { return }
                if case .failure = completion { running.value = 0 } else { running.value -= 1 }
                if running.value == 0 { end(completion) }
            }
            let pass: @MainActor (Output) -> Void = { if running.value > 0 { send($0) } }
            let both = [
                self.sink(receiveCompletion: endOne, receiveValue: pass),
                other.sink(receiveCompletion: endOne, receiveValue: pass),
            ]
            return AnyCancellable { for subscription in both { subscription.cancel() } }
        }
    }

    /// Gives the latest values of both publishers, once both have had one.
    public func combineLatest<Other>(_ other: some Publisher<Other, Failure>) -> AnyPublisher<(Output, Other), Failure>
    {
        let firsts = map { (Output?.some($0), Other?.none) }
        let seconds = other.map { (Output?.none, Other?.some($0)) }
        return firsts.merge(with: seconds).scanning(from: (Output?.none, Other?.none)) { latest, change in
            latest = (change.0 ?? latest.0, change.1 ?? latest.1)
            guard let first = latest.0, let second = latest.1 else { return nil }
            return (first, second)
        }
    }

    /// Passes on what `step` gives, which may change a state. Each subscriber has a state of its own.
    fileprivate func scanning<Memory, Other>(
        from initial: Memory, _ step: @escaping @MainActor (inout Memory, Output) -> Other?
    ) -> AnyPublisher<Other, Failure> {
        AnyPublisher { end, send in
            let memory = Kept(initial)
            return self.sink(receiveCompletion: end) { value in
                if let result = step(&memory.value, value) { send(result) }
            }
        }
    }
}
