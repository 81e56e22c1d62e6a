import StoryboxEvaluator

/// Dispatch queues and their work items. Each block is a task, and so may sleep or wait.
enum DispatchQueues: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                enum DispatchQoS {
                    typealias QoSClass = DispatchQoS

                    case background, utility, `default`, userInitiated, userInteractive, unspecified

                    var qosClass: DispatchQoS { self }
                }

                struct DispatchWorkItemFlags: OptionSet {
                    let rawValue: UInt

                    static let barrier = DispatchWorkItemFlags(rawValue: 1)
                    static let detached = DispatchWorkItemFlags(rawValue: 2)
                    static let assignCurrentContext = DispatchWorkItemFlags(rawValue: 4)
                    static let noQoS = DispatchWorkItemFlags(rawValue: 8)
                    static let inheritQoS = DispatchWorkItemFlags(rawValue: 16)
                    static let enforceQoS = DispatchWorkItemFlags(rawValue: 32)
                }

                class DispatchQueue {
                    struct Attributes: OptionSet {
                        let rawValue: UInt

                        static let concurrent = Attributes(rawValue: 2)
                    }

                    enum AutoreleaseFrequency { case inherit, workItem, never }

                    static let main = DispatchQueue(label: "com.apple.main-thread")

                    let label: String
                    // Only a serial queue has one.
                    let _turnstile: _Turnstile?
                    var _pending: [() -> Void] = []

                    init(
                        label: String, qos: DispatchQoS = .unspecified, attributes: Attributes? = nil,
                        autoreleaseFrequency: AutoreleaseFrequency = .inherit, target: DispatchQueue? = nil
                    ) {
                        self.label = label
                        _turnstile = attributes?.contains(.concurrent) == true ? nil : _Turnstile()
                    }

                    static func global(qos: DispatchQoS = .default) -> DispatchQueue {
                        DispatchQueue(label: "com.apple.root.default-qos", attributes: .concurrent)
                    }

                    static func concurrentPerform(iterations: Int, execute work: (Int) -> Void) {
                        for index in 0..<iterations { work(index) }
                    }

                    func async(
                        group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags? = nil,
                        execute work: () -> Void
                    ) {
                        group?.enter()
                        _pending.append {
                            work()
                            group?.leave()
                        }
                        _enqueue { self._inTurn { self._runNext() } }
                    }

                    func async(group: DispatchGroup? = nil, execute item: DispatchWorkItem) {
                        self.async(group: group, execute: { item.perform() })
                    }

                    func asyncAfter(
                        deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags? = nil,
                        execute work: () -> Void
                    ) {
                        _ = _Alarm(after: deadline._timeLeft) { self.sync(execute: work) }
                    }

                    func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
                        asyncAfter(deadline: deadline, execute: { item.perform() })
                    }

                    func asyncAfter(wallDeadline: DispatchTime, execute work: () -> Void) {
                        asyncAfter(deadline: wallDeadline, execute: work)
                    }

                    // The blocks that were added earlier must come first, so the caller runs them itself.
                    func sync<T>(flags: DispatchWorkItemFlags? = nil, execute work: () throws -> T) rethrows -> T {
                        try _inTurn {
                            for _ in 0..<self._pending.count { self._runNext() }
                            return try work()
                        }
                    }

                    func sync(execute item: DispatchWorkItem) { sync(execute: { item.perform() }) }

                    func _inTurn<T>(_ work: () throws -> T) rethrows -> T {
                        guard let turnstile = _turnstile else { return try work() }
                        return try turnstile.pass(work)
                    }

                    func _runNext() {
                        if !_pending.isEmpty { _pending.removeFirst()() }
                    }
                }

                enum DispatchPredicate {
                    case onQueue(DispatchQueue), onQueueAsBarrier(DispatchQueue), notOnQueue(DispatchQueue)
                }

                func dispatchPrecondition(condition: DispatchPredicate) {}

                final class DispatchWorkItem {
                    let _work: () -> Void
                    let _completion = DispatchGroup()
                    var isCancelled = false

                    init(qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags? = nil, block: () -> Void) {
                        _work = block
                        _completion.enter()
                    }

                    func perform() {
                        if !isCancelled { _work() }
                        if _completion._count > 0 { _completion.leave() }
                    }

                    func cancel() { isCancelled = true }
                    func wait() { _completion.wait() }
                    func wait(timeout: DispatchTime) -> DispatchTimeoutResult { _completion.wait(timeout: timeout) }
                    func notify(queue: DispatchQueue, execute work: () -> Void) { _completion.notify(queue: queue, execute: work) }
                }
                """)
        ]
    }
}
