import Testing

/// Combine does not exist on Linux, so these expectations follow its documented behaviour and no compiled run.
struct PublisherTests {
    private static let preamble = """
        enum Fault: Error { case bad, worse }
        var bag = Set<AnyCancellable>()
        func show<P: Publisher>(_ publisher: P) {
            publisher.sink { completion in
                switch completion {
                case .finished: print("end")
                case .failure(let error): print(error)
                }
            } receiveValue: { print($0) }.store(in: &bag)
        }
        func at(_ time: Double, _ work: @escaping () -> Void) {
            DispatchQueue.main.asyncAfter(deadline: .now() + time, execute: work)
        }
        let a = PassthroughSubject<Int, Fault>()
        let b = PassthroughSubject<Int, Fault>()
        let numbers = [1, 2, 2, 3].publisher
        let failing = Just(1).setFailureType(to: Fault.self).append(Fail(error: Fault.bad))

        """

    private func expect(_ source: String, toPrint expected: String) throws {
        let script = try RunningScript(Self.preamble + source)
        #expect(script.output(after: .seconds(20)) == expected)
        #expect(script.traps.map(\.reason.message) == [])
    }

    @Test(arguments: [
        ("Just(1)", "1 end"),
        ("Empty<Int, Never>()", "end"),
        ("Empty<Int, Never>(completeImmediately: false)", ""),
        ("Fail<Int, Fault>(error: .bad)", "bad"),
        ("Deferred { Just(2) }", "2 end"),
        ("Future<Int, Fault> { $0(.success(1)); $0(.success(2)) }", "1 end"),
        ("Future<Int, Fault> { promise in at(1) { promise(.failure(.bad)) } }", "bad"),
        ("Optional.some(3).publisher", "3 end"),
        ("Result<Int, Fault>.failure(.worse).publisher", "worse"),
        ("numbers.map { $0 * 2 }", "2 4 4 6 end"),
        ("[\"ab\", \"c\"].publisher.map(\\.count)", "2 1 end"),
        ("[\"1\", \"x\"].publisher.compactMap { Int($0) }", "1 end"),
        ("[1, nil].publisher.eraseToAnyPublisher().replaceNil(with: 0)", "1 0 end"),
        ("numbers.filter { $0 != 2 }", "1 3 end"),
        ("numbers.removeDuplicates()", "1 2 3 end"),
        ("[nil, nil, 1].publisher.removeDuplicates()", "nil Optional(1) end"),
        ("numbers.scan(0, +)", "1 3 5 8 end"),
        ("numbers.reduce(0) { $0 + $1 }", "8 end"),
        ("numbers.dropFirst(2)", "2 3 end"),
        ("numbers.drop { $0 < 2 }", "2 2 3 end"),
        ("(1...).publisher.prefix(2)", "1 2 end"),
        ("numbers.prefix { $0 < 2 }", "1 end"),
        ("numbers.first { $0 > 1 }", "2 end"),
        ("numbers.last()", "3 end"),
        ("numbers.max()", "3 end"),
        ("numbers.count()", "4 end"),
        ("numbers.contains(3)", "true end"),
        ("numbers.allSatisfy { $0 < 3 }", "false end"),
        ("numbers.collect(3)", "[1, 2, 2] [3] end"),
        ("Empty<Int, Never>().collect()", "[] end"),
        ("numbers.ignoreOutput().replaceEmpty(with: 9)", "9 end"),
        ("Just(1).prepend(8, 9).append([2, 3])", "8 9 1 2 3 end"),
        ("Just(1).map { \"\\($0)\" }.prepend(\"ab\").prepend(Just(\"c\"))", "c ab 1 end"),
        ("numbers.tryMap { if $0 == 2 { throw Fault.bad }; return $0 }", "1 bad"),
        ("failing.mapError { _ in Fault.worse }", "1 worse"),
        ("failing.replaceError(with: 0)", "1 0 end"),
        ("failing.catch { _ in numbers }", "1 1 2 2 3 end"),
        ("failing.retry(2)", "1 1 1 bad"),
        ("numbers.flatMap { [$0, 0].publisher }.prefix(3)", "1 0 2 end"),
        ("numbers.zip([\"x\", \"y\"].publisher)", "(1, \"x\") (2, \"y\") end"),
        ("Just(1).combineLatest(Just(2), Just(3)) { $0 + $1 + $2 }", "6 end"),
        ("Publishers.CombineLatest(Just(1), Just(2)).map { x, y in x + y }", "3 end"),
        ("Publishers.MergeMany([Just(1), Just(2)])", "1 2 end"),
        ("Publishers.MergeMany(Just(1), Just(2))", "1 2 end"),
        ("Publishers.Merge(Just(1), failing)", "1 1 bad"),
        ("failing.handleEvents(receiveOutput: { print(-$0) }, receiveCancel: { print(0) })", "-1 1 bad"),
    ])
    func publishes(expression: String, expected: String) throws {
        try expect("show(\(expression))", toPrint: expected)
    }

    @Test(arguments: [
        ("a.send(1); show(a); a.send(2); a.send(completion: .finished); a.send(3); show(a)", "2 end end"),
        ("let c = CurrentValueSubject<Double, Never>(1); show(c); c.value += 1; c.send(5)", "1.0 2.0 5.0"),
        ("let v = PassthroughSubject<Void, Never>(); show(v); v.send()", "()"),
        (
            "show(a.combineLatest(b)); a.send(1); a.send(2); b.send(2); a.send(3); b.send(22)",
            "(2, 2) (3, 2) (3, 22)"
        ),
        ("show(a.merge(with: b)); a.send(1); b.send(2); a.send(completion: .finished); b.send(3)", "1 2 3"),
        ("show(a.zip(b, +)); a.send(1); a.send(2); b.send(10); b.send(completion: .failure(.bad))", "11 bad"),
        ("show([a, b].publisher.switchToLatest()); a.send(1); b.send(2); b.send(completion: .finished)", "2 end"),
        ("show([a, b].publisher.flatMap(maxPublishers: .max(1)) { $0 }); b.send(1); a.send(2)", "2"),
        ("show(a.prefix(untilOutputFrom: b)); a.send(1); b.send(0); a.send(2)", "1 end"),
        ("show(a.drop(untilOutputFrom: b)); a.send(1); b.send(0); a.send(2)", "2"),
        ("let s = a.map { print(\"once\"); return $0 }.share(); show(s); show(s); a.send(1)", "once 1 1"),
        ("show(a.handleEvents(receiveCancel: { print(\"cancel\") })); bag.removeAll(); a.send(1)", "cancel"),
        (
            """
            let name = Notification.Name("saved")
            show(NotificationCenter.default.publisher(for: name).first().map { $0.name.rawValue })
            Task { for await _ in NotificationCenter.default.notifications(named: name).prefix(1) { print("async") } }
            at(1) { for _ in 1...2 { NotificationCenter.default.post(name: name, object: nil) } }
            """, "saved end async"
        ),
        (
            """
            struct Item: Decodable { let id: Int }
            show(Just(Data(#"{"id": 3}"#.utf8)).decode(type: Item.self, decoder: JSONDecoder()).map(\\.id))
            """, "3 end"
        ),
        ("show(URLSession.shared.dataTaskPublisher(for: address).map(\\.data))", ""),
        ("show(b); let c = a.subscribe(b); a.send(4)", "4"),
        ("Task { print(try await Future<Int, Fault> { done in at(1) { done(.success(4)) } }.value) }", "4"),
    ])
    func subscribes(source: String, expected: String) throws {
        try expect(source, toPrint: expected)
    }

    @Test(arguments: [
        ("show(Just(1).receive(on: DispatchQueue.main)); print(0)", "0 1 end"),
        ("show(Just(1).receive(on: ImmediateScheduler.shared)); print(0)", "1 end 0"),
        ("show(a.subscribe(on: DispatchQueue.global())); a.send(1); at(1) { a.send(2) }", "2"),
        ("show(Just(1).delay(for: 2, scheduler: RunLoop.main)); at(1) { print(0) }; at(3) { print(3) }", "0 1 end 3"),
        (
            """
            show(a.debounce(for: .seconds(0.5), scheduler: RunLoop.main))
            for (n, time) in [0, 0.25, 1, 1.25, 1.5, 2.1].enumerated() { at(time) { a.send(n) } }
            """, "1 4 5"
        ),
        (
            """
            let ticks = Timer.publish(every: 3, on: .main, in: .default).autoconnect().scan(0) { n, _ in n + 1 }
            show(ticks.throttle(for: 10.0, scheduler: RunLoop.main, latest: true))
            """, "1 4"
        ),
        (
            """
            show(a.throttle(for: 10, scheduler: RunLoop.main, latest: false))
            for n in 1...4 { at(Double(n)) { a.send(n) } }
            """, "1 2"
        ),
        ("show(a.timeout(.seconds(2), scheduler: RunLoop.main) { .bad }); at(1) { a.send(1) }", "1 bad"),
        (
            """
            let timer = Timer.publish(every: 1, on: .main, in: .common).autoconnect()
            show(timer.map { _ in "tick" })
            at(2.5) { timer.upstream.connect().cancel() }
            """, "tick tick"
        ),
    ])
    func keepsTime(source: String, expected: String) throws {
        try expect(source, toPrint: expected)
    }

    @Test func aProgramsOwnPublisherAndSubscriberJoinTheLibrarys() throws {
        let source = """
            struct Doubled<Upstream: Publisher>: Publisher where Upstream.Output == Int {
                typealias Output = Int
                typealias Failure = Upstream.Failure
                let upstream: Upstream
                func receive<S: Subscriber>(subscriber: S) where S.Input == Int, S.Failure == Failure {
                    upstream.map { $0 * 2 }.subscribe(subscriber)
                }
            }
            final class TakeTwo: Subscriber {
                func receive(subscription: Subscription) { subscription.request(.max(2)) }
                func receive(_ input: Int) -> Subscribers.Demand { print(input); return .none }
                func receive(completion: Subscribers.Completion<Never>) { print("end") }
            }
            show(Doubled(upstream: numbers).removeDuplicates())
            numbers.subscribe(TakeTwo())
            """
        try expect(source, toPrint: "2 4 6 end 1 2")
    }
}
