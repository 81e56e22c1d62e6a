import StoryboxEvaluator

/// Dispatch's moments and intervals.
enum DispatchTimes: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                // Whole nanoseconds, so that three timers of 0.1 seconds end when one of 0.3 does.
                func _duration(seconds: Double) -> Duration {
                    Duration.nanoseconds((min(max(seconds, -1e12), 1e12) * 1e9).rounded())
                }

                let NSEC_PER_SEC: UInt64 = 1_000_000_000
                let NSEC_PER_MSEC: UInt64 = 1_000_000
                let NSEC_PER_USEC: UInt64 = 1_000
                let USEC_PER_SEC: UInt64 = 1_000_000

                enum DispatchTimeInterval: Equatable {
                    case seconds(Int), milliseconds(Int), microseconds(Int), nanoseconds(Int), never

                    var _length: Duration {
                        switch self {
                        case .seconds(let count): _duration(seconds: Double(count))
                        case .milliseconds(let count): Duration.milliseconds(count)
                        case .microseconds(let count): Duration.microseconds(count)
                        case .nanoseconds(let count): Duration.nanoseconds(count)
                        case .never: _duration(seconds: Double.infinity)
                        }
                    }

                    static func == (lhs: Self, rhs: Self) -> Bool { lhs._length == rhs._length }
                }

                struct DispatchTime: Comparable {
                    let _time: Duration

                    init(_time: Duration) { self._time = _time }
                    init(uptimeNanoseconds: UInt64) { _time = Duration.nanoseconds(uptimeNanoseconds) }

                    static func now() -> DispatchTime { DispatchTime(_time: _elapsedTime()) }
                    static var distantFuture: DispatchTime { DispatchTime(uptimeNanoseconds: UInt64.max) }

                    var uptimeNanoseconds: UInt64 { UInt64(min(max(_time / Duration.nanoseconds(1), 0), 1.8e19).rounded()) }
                    var rawValue: UInt64 { uptimeNanoseconds }
                    var _timeLeft: Duration { _time - _elapsedTime() }

                    func advanced(by interval: DispatchTimeInterval) -> DispatchTime { self + interval }

                    func distance(to other: DispatchTime) -> DispatchTimeInterval {
                        .nanoseconds(Int(((other._time - _time) / Duration.nanoseconds(1)).rounded()))
                    }

                    static func < (lhs: Self, rhs: Self) -> Bool { lhs._time < rhs._time }
                    static func + (lhs: Self, rhs: Double) -> Self { Self(_time: lhs._time + _duration(seconds: rhs)) }
                    static func - (lhs: Self, rhs: Double) -> Self { Self(_time: lhs._time - _duration(seconds: rhs)) }
                    static func + (lhs: Self, rhs: DispatchTimeInterval) -> Self { Self(_time: lhs._time + rhs._length) }
                    static func - (lhs: Self, rhs: DispatchTimeInterval) -> Self { Self(_time: lhs._time - rhs._length) }
                }

                typealias DispatchWallTime = DispatchTime

                enum DispatchTimeoutResult { case success, timedOut }
                """)
        ]
    }
}
