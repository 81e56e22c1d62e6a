import StoryboxEvaluator

/// The tasks that wait for one thing to change. Sleeps, continuations, groups and streams are all built on it.
final class WaitingLine: NativeRepresentable {
    static let nativeTypeName: String = "_WaitingLine"

    private var tasks: [EvaluatedTask] = []

    /// Suspends the current task until `wakeAll` is called, or until the time limit has passed.
    func wait(atMost limit: Duration? = nil, on scheduler: Scheduler) throws {
        let task = scheduler.current
        let alarm = limit.flatMap { limit in
            scheduler.setAlarm(after: limit) { [weak scheduler] in scheduler?.wake(task) }
        }
        tasks.append(task)
        defer {
            tasks.removeAll { $0 === task }
            if let alarm { scheduler.cancel(alarm) }
        }
        try scheduler.suspend()
    }

    func wakeAll(on scheduler: Scheduler) {
        for task in tasks { scheduler.wake(task) }
        tasks = []
    }
}
