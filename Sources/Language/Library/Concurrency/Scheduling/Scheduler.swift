import FoundationEssentials
import StoryboxEvaluator
import StoryboxSupport

/// Runs a program's tasks, queues and timers one at a time, in a fixed order, on a clock that moves only when told to.
///
/// Once a task has started, the scheduler must be used and shut down on that same thread.
package final class Scheduler: InterpreterService {
    /// The most tasks and alarms that may be waiting for their turn.
    private static let mostWaiting = 20_000

    /// How far the clock has moved. The program's `Date()` moves with it.
    package private(set) var now: Duration = .zero {
        didSet { interpreter?.service(Surroundings.self).now.move(by: now - oldValue) }
    }
    /// Is told of each trap that ends a task. The other tasks go on.
    package var onTrap: (Trap) -> Void = { _ in }

    /// The task that is running. Code outside any task has one that stands for it, with no fiber.
    private(set) var current = EvaluatedTask(nil)
    private weak var interpreter: Interpreter?
    /// The tasks that can go on, the next one first.
    private var ready: [EvaluatedTask] = []
    private var alarms = AlarmQueue()
    private let fibers = FiberPool()
    private var isShutDown = false

    package init() {}

    package func attach(to interpreter: Interpreter) { self.interpreter = interpreter }

    /// Whether something can run without time passing.
    package var hasWork: Bool { !ready.isEmpty || nextDeadline == .zero }

    /// The time from now until a timer fires or a sleep ends.
    package var nextDeadline: Duration? { alarms.nextTime.map { $0 - now } }

    /// Makes a task of a closure that takes no arguments. It starts when the scheduler next runs.
    @discardableResult
    package func start(_ closure: Value) -> EvaluatedTask {
        let task = EvaluatedTask { [weak self, doubt = interpreter?.doubt ?? []] in
            guard let interpreter = self?.interpreter, case .function(let function) = closure.unwrapped else {
                return closure
            }
            // It would not have run without the guess that led to its start.
            interpreter.doubt = doubt
            return try interpreter.call(closure, at: function.site)
        }
        ready.append(task)
        return task
    }

    /// Runs whatever can run without time passing.
    /// - Returns: False if the work seems endless. What is left of it then waits for the next call.
    @discardableResult
    package func runUntilIdle() -> Bool { advance(by: .zero) }

    /// Moves the clock forward, stopping to run whatever falls due on the way.
    /// - Returns: False if the work seems endless. What is left of it then waits for the next call.
    @discardableResult
    package func advance(by duration: Duration) -> Bool {
        guard let interpreter, current.fiber == nil else { return true }
        let end = now + duration.clamped(from: .zero, to: AlarmQueue.longestDelay)
        var allowance = RunAllowance(interpreter.budget)
        while let task = nextTask(by: end) {
            let stepsBefore = interpreter.isEvaluating ? interpreter.budget.stepsTaken : 0
            run(task)
            guard allowance.spend(interpreter.budget.stepsTaken - stepsBefore) else {
                alarms.postpone(until: end)
                now = end
                return false
            }
        }
        now = max(now, end)
        return true
    }

    /// Unwinds the tasks that are suspended, so that their stacks let go of what they hold.
    package func shutDown() {
        isShutDown = true
        onTrap = { _ in }
        for task in fibers.suspendedTasks where task !== current { run(task) }
        ready = []
        alarms = AlarmQueue()
    }

    /// Checks that a program which starts work without end has not used up the room for it.
    func requireRoom() throws {
        guard ready.count + alarms.count < Self.mostWaiting else { throw Interruption.trap(.tooMuchMemory) }
    }

    func setAlarm(after delay: Duration, _ ring: @escaping () -> Void) -> Alarm? {
        guard delay < AlarmQueue.longestDelay else { return nil }
        return alarms.insert(at: now + max(delay, .zero), ring)
    }

    func cancel(_ alarm: Alarm) { alarms.remove(alarm) }

    /// Lets a suspended task go on, after those that are ready already.
    func wake(_ task: EvaluatedTask) {
        guard task.isWaiting, !isShutDown else { return }
        task.isWaiting = false
        ready.append(task)
    }

    /// Stops the current task until something wakes it.
    /// - Parameter isYielding: Whether it only goes to the end of the line.
    func suspend(isYielding: Bool = false) throws {
        let task = current
        let doubt = interpreter?.doubt ?? []
        defer { interpreter?.doubt = doubt }
        task.isWaiting = true
        if isYielding { wake(task) }
        if let fiber = task.fiber {
            if !isShutDown { fiber.suspend() }
        } else {
            try runOthers(until: task)
        }
        if isShutDown { throw Interruption.abandoned }
    }

    /// Code outside any task cannot be suspended, so it waits by running the tasks, and by moving the clock.
    private func runOthers(until waiting: EvaluatedTask) throws {
        defer {
            waiting.isWaiting = false
            ready.removeAll { $0 === waiting }
        }
        while let task = nextTask(by: nil) {
            if task === waiting { return }
            run(task)
            try interpreter?.budget.spend()
        }
        throw Interruption.abandoned
    }

    /// Rings alarms, up to the time `end`, until there is a task to run.
    private func nextTask(by end: Duration?) -> EvaluatedTask? {
        while ready.isEmpty, let time = alarms.nextTime, time <= end ?? time {
            now = max(now, time)
            alarms.removeFirst()?()
        }
        return ready.isEmpty ? nil : ready.removeFirst()
    }

    /// Gives a task one turn, which lasts until it ends or is suspended.
    private func run(_ task: EvaluatedTask) {
        guard let interpreter else { return }
        let outer = current
        current = task
        var trap: Trap?
        do throws(Trap) {
            try interpreter.evaluating { try fibers.resume(task) }
        } catch {
            trap = error
            task.abandon()
        }
        current = outer
        if task.outcome != nil { task.waiters.wakeAll(on: self) }
        if case .failed(let error) = task.outcome, error.isFault { trap = interpreter.trap(for: error) }
        if let trap { onTrap(trap) }
    }
}

/// What all the turns of one run of the scheduler may use together. Each has the interpreter's budget besides.
private struct RunAllowance {
    /// So that a task which uses up its own budget leaves enough for the others.
    private static let budgetsInRun = 2
    /// The least that a turn costs, which bounds the turns of a task that does nothing but yield.
    private static let stepsPerTurn = 500

    private var budget: Budget

    init(_ budget: Budget) {
        self.budget = budget
        self.budget.restart()
        self.budget.steps *= Self.budgetsInRun
        self.budget.time *= Self.budgetsInRun
    }

    /// Counts one turn. False if there is no room for another.
    mutating func spend(_ steps: Int) -> Bool {
        (try? budget.spend(max(steps, Self.stepsPerTurn))) != nil
    }
}

extension Date {
    /// Rounds up, so that a program never measures less time than it has waited for.
    fileprivate mutating func move(by duration: Duration) {
        let seconds = duration / .seconds(1)
        let moved = timeIntervalSinceReferenceDate + seconds
        let isShort = moved - timeIntervalSinceReferenceDate < seconds
        self = Date(timeIntervalSinceReferenceDate: isShort ? moved.nextUp : moved)
    }
}

extension Error {
    /// Whether it would have crashed the app. An error that a task throws is only its result.
    fileprivate var isFault: Bool {
        switch self as? Interruption {
        case .thrown, .abandoned: false
        default: true
        }
    }
}

extension NativeCall {
    var scheduler: Scheduler { interpreter.service() }
}
