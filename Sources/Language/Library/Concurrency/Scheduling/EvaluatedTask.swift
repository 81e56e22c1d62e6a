import StoryboxEvaluator
import StoryboxPlatform

/// A task of an evaluated program. Each block of a dispatch queue and each firing of a timer is one too.
package final class EvaluatedTask: NativeRepresentable {
    enum Outcome {
        case returned(Value)
        /// With an error that it threw, or with a trap.
        case failed(any Error)
    }

    package static let nativeTypeName: String = "Task"

    package private(set) var isCancelled: Bool = false
    /// Nil until it has ended.
    private(set) var outcome: Outcome?
    /// The tasks that wait for it to end.
    let waiters = WaitingLine()
    var fiber: Fiber?
    /// Whether it is suspended, and nothing has woken it yet.
    var isWaiting = false
    /// The bindings of task-local values, outermost first.
    var locals = Value(array: [])
    /// The closures to call when it is cancelled, outermost first.
    var cancellationHandlers: [Value] = []
    /// The tasks of its `async let`s.
    var children: [EvaluatedTask] = []
    private var operation: (() throws -> Value)?

    init(_ operation: (() throws -> Value)?) {
        self.operation = operation
    }

    deinit { leakIfStackIsFull(outcome) }

    /// Sets its flag, ends its sleep, and cancels its children.
    package func cancel(in interpreter: Interpreter) throws {
        guard !isCancelled else { return }
        isCancelled = true
        try interpreter.budget.spend()
        for handler in cancellationHandlers.reversed() {
            if case .function(let function) = handler { try interpreter.call(handler, at: function.site) }
        }
        for child in children { try child.cancel(in: interpreter) }
    }

    func runOperation() {
        do {
            outcome = .returned(try operation.take()?() ?? .void)
        } catch {
            outcome = .failed(error)
        }
        locals = .void
        children = []
    }

    /// Ends a task that could not be started.
    func abandon() {
        operation = nil
        outcome = .failed(Interruption.abandoned)
    }

    /// Waits for it to end, and gives what it returned or throws what it threw.
    func value(on scheduler: Scheduler) throws -> Value {
        while outcome == nil { try waiters.wait(on: scheduler) }
        switch outcome {
        case .returned(let value): return value
        case .failed(Interruption.thrown(let error)): throw Interruption.thrown(error)
        // Its trap has been reported already.
        default: throw Interruption.abandoned
        }
    }
}
