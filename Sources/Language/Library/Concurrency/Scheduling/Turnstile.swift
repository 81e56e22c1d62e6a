import StoryboxEvaluator

/// Lets one task through at a time, as a serial queue does. A task that traps inside it frees it for the next.
final class Turnstile: NativeRepresentable {
    static let nativeTypeName: String = "_Turnstile"

    private let line = WaitingLine()
    private var holder: EvaluatedTask?

    /// Waits for the current task's turn, and runs `work`. A task that is inside already goes straight on.
    func pass(on scheduler: Scheduler, _ work: () throws -> Value) throws -> Value {
        guard holder !== scheduler.current else { return try work() }
        while holder != nil { try line.wait(on: scheduler) }
        holder = scheduler.current
        defer {
            holder = nil
            line.wakeAll(on: scheduler)
        }
        return try work()
    }
}
