import StoryboxEvaluator

/// Swift's clocks, which all show the scheduler's time.
enum Clocks: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol InstantProtocol<Duration>: Comparable, Hashable {}
                protocol Clock<Duration> {}

                extension Clock {
                    func measure(_ work: () async throws -> Void) -> Swift.Duration {
                        let start = now
                        try await work()
                        return start.duration(to: now)
                    }

                    func sleep(for duration: Swift.Duration, tolerance: Swift.Duration? = nil) async throws {
                        try await sleep(until: now.advanced(by: duration), tolerance: tolerance)
                    }
                }

                struct ContinuousClock: Clock {
                    typealias Duration = Swift.Duration

                    struct Instant: InstantProtocol {
                        let _time: Duration

                        static var now: Instant { Instant(_time: _elapsedTime()) }
                        func advanced(by duration: Duration) -> Instant { Instant(_time: _time + duration) }
                        func duration(to other: Instant) -> Duration { other._time - _time }
                        static func < (lhs: Instant, rhs: Instant) -> Bool { lhs._time < rhs._time }
                        static func + (lhs: Instant, rhs: Duration) -> Instant { lhs.advanced(by: rhs) }
                        static func - (lhs: Instant, rhs: Duration) -> Instant { Instant(_time: lhs._time - rhs) }
                        static func - (lhs: Instant, rhs: Instant) -> Duration { rhs.duration(to: lhs) }
                    }

                    static var continuous: ContinuousClock { ContinuousClock() }
                    static var suspending: ContinuousClock { ContinuousClock() }
                    static var now: Instant { Instant.now }
                    var now: Instant { Instant.now }
                    var minimumResolution: Duration { .nanoseconds(1) }

                    func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
                        try await Task.sleep(until: deadline)
                    }
                }

                typealias SuspendingClock = ContinuousClock
                """)
        ]
    }
}
