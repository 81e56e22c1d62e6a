import StoryboxEvaluator

/// The operators that take a scheduler. Every scheduler but `ImmediateScheduler` runs on the interpreter's own.
enum TimingOperators: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                struct _TimeStride: Comparable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
                    let timeInterval: Double

                    init(_ seconds: Double) { timeInterval = seconds }
                    init(_ interval: DispatchTimeInterval) { timeInterval = interval._length / Duration.seconds(1) }
                    init(floatLiteral seconds: Double) { timeInterval = seconds }
                    init(integerLiteral seconds: Double) { timeInterval = seconds }

                    var _length: Duration { _duration(seconds: timeInterval) }

                    static var zero: Self { Self(0.0) }
                    static func seconds(_ count: Double) -> Self { Self(count) }
                    static func milliseconds(_ count: Double) -> Self { Self(count / 1e3) }
                    static func microseconds(_ count: Double) -> Self { Self(count / 1e6) }
                    static func nanoseconds(_ count: Double) -> Self { Self(count / 1e9) }
                    static func < (lhs: Self, rhs: Self) -> Bool { lhs.timeInterval < rhs.timeInterval }
                }

                enum _SchedulerTime {
                    typealias Stride = _TimeStride
                }

                protocol Scheduler<SchedulerTimeType> {
                    typealias SchedulerTimeType = _SchedulerTime
                }

                extension Scheduler {
                    func schedule(options: Any? = nil, _ action: () -> Void) { _perform(on: self, action) }
                }

                extension DispatchQueue: Scheduler {}
                extension RunLoop: Scheduler {}
                extension OperationQueue: Scheduler {}

                struct ImmediateScheduler: Scheduler {
                    static let shared = ImmediateScheduler()
                }

                func _perform(on scheduler: Any, _ work: () -> Void) {
                    if scheduler is ImmediateScheduler { work() } else { _enqueue(work) }
                }

                extension Publisher {
                    func receive(on scheduler: Any, options: Any? = nil) -> AnyPublisher<Output, Failure> {
                        _deferring { _perform(on: scheduler, $0) }
                    }

                    func delay(
                        for interval: _TimeStride, tolerance: _TimeStride? = nil, scheduler: Any, options: Any? = nil
                    ) -> AnyPublisher<Output, Failure> {
                        _deferring { _ = _Alarm(after: interval._length, $0) }
                    }

                    func _deferring(_ later: (() -> Void) -> Void) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in
                            let upstream = link.branch { value in
                                later { link.send(value) }
                            } completion: { completion in
                                later { link.complete(completion) }
                            }
                            self._attach(upstream)
                        }
                    }

                    func subscribe(on scheduler: Any, options: Any? = nil) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in
                            _perform(on: scheduler) { if link.isOpen { self._attach(link) } }
                        }
                    }

                    func debounce(for interval: _TimeStride, scheduler: Any, options: Any? = nil) -> AnyPublisher<Output, Failure> {
                        _stepping { link in
                            var alarm: _Alarm?
                            link.onEnd { alarm?.cancel() }
                            return { value in
                                alarm?.cancel()
                                alarm = _Alarm(after: interval._length) { link.send(value) }
                            }
                        }
                    }

                    func throttle(for interval: _TimeStride, scheduler: Any, latest: Bool) -> AnyPublisher<Output, Failure> {
                        AnyPublisher<Output, Failure> { link in
                            var held: [Output] = []
                            var hasFinished = false
                            var nextTime = _elapsedTime()
                            self._attach(link) { value in
                                let isFirst = held.isEmpty
                                if isFirst || latest { held = [value] }
                                guard isFirst else { return }
                                _ = _Alarm(after: nextTime - _elapsedTime()) {
                                    nextTime = _elapsedTime() + interval._length
                                    link.send(held.removeFirst())
                                    if hasFinished && held.isEmpty { link.finish() }
                                }
                            } ending: {
                                hasFinished = true
                                if held.isEmpty { link.finish() }
                            }
                        }
                    }

                    func timeout(
                        _ interval: _TimeStride, scheduler: Any, options: Any? = nil, customError: (() -> Failure)? = nil
                    ) -> AnyPublisher<Output, Failure> {
                        _stepping { link in
                            let expire = {
                                if let customError { link.fail(customError()) } else { link.finish() }
                            }
                            var alarm = _Alarm(after: interval._length, expire)
                            link.onEnd { alarm.cancel() }
                            return { value in
                                alarm.cancel()
                                alarm = _Alarm(after: interval._length, expire)
                                link.send(value)
                            }
                        }
                    }
                }
                """)
        ]
    }
}
