import StoryboxEvaluator

/// Groups, semaphores, locks and threads.
///
/// All code counts as being on the main thread. A task is never interrupted, so a lock has nothing to do.
enum SynchronizationTools: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                extension _WaitingLine {
                    func wait(until deadline: DispatchTime, for condition: () -> Bool) -> DispatchTimeoutResult {
                        while !condition() {
                            guard deadline._timeLeft > Duration.zero else { return .timedOut }
                            wait(atMost: deadline._timeLeft)
                        }
                        return .success
                    }
                }

                final class DispatchGroup {
                    let _line = _WaitingLine()
                    var _count = 0
                    var _notifications: [() -> Void] = []

                    func enter() { _count += 1 }

                    func leave() {
                        precondition(_count > 0, "a dispatch group was left more often than it was entered")
                        _count -= 1
                        _notifyIfEmpty()
                    }

                    func notify(
                        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags? = nil, queue: DispatchQueue,
                        execute work: () -> Void
                    ) {
                        _notifications.append { queue.async(execute: work) }
                        _notifyIfEmpty()
                    }

                    func notify(queue: DispatchQueue, work: DispatchWorkItem) { notify(queue: queue) { work.perform() } }
                    func wait() { _ = wait(timeout: .distantFuture) }
                    func wait(timeout: DispatchTime) -> DispatchTimeoutResult { _line.wait(until: timeout) { self._count == 0 } }

                    func _notifyIfEmpty() {
                        guard _count == 0 else { return }
                        for notify in _notifications { notify() }
                        _notifications = []
                        _line.wakeAll()
                    }
                }

                final class DispatchSemaphore {
                    let _line = _WaitingLine()
                    var _value: Int

                    init(value: Int) { _value = value }

                    func signal() {
                        _value += 1
                        _line.wakeAll()
                    }

                    func wait() { _ = wait(timeout: .distantFuture) }

                    func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
                        let result = _line.wait(until: timeout) { self._value > 0 }
                        if result == .success { _value -= 1 }
                        return result
                    }
                }

                class NSLock {
                    var name: String?

                    func lock() {}
                    func unlock() {}
                    func `try`() -> Bool { true }
                    func withLock<R>(_ body: () throws -> R) rethrows -> R { try body() }
                }

                typealias NSRecursiveLock = NSLock

                final class Mutex<State>: NSLock {
                    var _state: State

                    init(_ state: State) { _state = state }
                    init(initialState: State) { _state = initialState }
                    init(uncheckedState: State) { _state = uncheckedState }
                    init() { _state = () }

                    func withLock<R>(_ body: (inout State) throws -> R) rethrows -> R { try body(&_state) }
                }

                typealias OSAllocatedUnfairLock<State> = Mutex<State>

                class Thread {
                    static let main = Thread()
                    static var current: Thread { main }
                    static var isMainThread: Bool { true }
                    var isMainThread: Bool { true }

                    static func sleep(forTimeInterval seconds: Double) { _WaitingLine().wait(atMost: _duration(seconds: seconds)) }
                    static func detachNewThread(_ block: () -> Void) { _enqueue(block) }
                }

                func sleep(_ seconds: UInt32) { Thread.sleep(forTimeInterval: Double(seconds)) }
                func usleep(_ microseconds: UInt32) { Thread.sleep(forTimeInterval: Double(microseconds) / 1e6) }
                """)
        ]
    }
}
