import StoryboxEvaluator
import StoryboxPlatform
import StoryboxSupport

/// Stands between compiled code, which cannot be thrown through, and the evaluated code that it calls.
///
/// The interpreter's budget bounds one call. This bounds a turn: all the calls of one build, or between two builds.
final class EvaluationGuard: InterpreterService {
    #if DEBUG
        private static let longestTurn: Duration = .seconds(40)
    #else
        private static let longestTurn: Duration = .milliseconds(1500)
    #endif
    private static let mostSteps = 4_000_000
    /// After each runaway, a call gets a tenth of the budget, so that several cost little more than one.
    private static let budgetShares = [1, 10, 40]

    /// How many of the bridge's members are running. While any is, evaluated code lies further up the stack.
    private var runningMembers = 0
    /// What stopped a callback. The member that called it throws this when it returns.
    private var interruption: (any Error)?
    private var timeSpent: Duration = .zero
    private var stepsTaken = 0
    private var runaways: [(location: SourceLocation, trap: Trap)] = []

    var isCalledByEvaluatedCode: Bool { runningMembers > 0 }
    var isOutOfTime: Bool {
        stepsTaken > Self.mostSteps || timeSpent > max(Self.longestTurn, Budget.slowestPace * stepsTaken)
    }

    func startTurn() {
        timeSpent = .zero
        stepsTaken = 0
        runaways = []
    }

    /// Runs a member of the bridge, and passes on what stopped any callback that it made.
    func runMember<Result>(_ body: () throws -> Result) throws -> Result {
        runningMembers += 1
        defer { runningMembers -= 1 }
        let result = Swift.Result(catching: body)
        if let error = interruption.take() { throw error }
        return try result.get()
    }

    /// - Parameter site: Where the code was written. Code that has run away twice is not tried again in this turn.
    func run<Result>(in interpreter: Interpreter, at site: CodeSite, _ body: () throws -> Result) throws(Trap) -> Result
    {
        guard !isCalledByEvaluatedCode else { return try runNested(in: interpreter, body) }
        guard !isOutOfTime else { throw Trap(.tooManySteps) }
        let earlier = runaways.filter { $0.location == site.location }
        if earlier.count > 1 { throw earlier[0].trap }

        let share = Self.budgetShares[min(runaways.count, Self.budgetShares.count - 1)]
        interpreter.budget.steps = Budget().steps / share
        interpreter.budget.time = Budget().time / share
        let start = ResourceUse.threadTime
        defer {
            timeSpent += ResourceUse.threadTime - start
            stepsTaken += interpreter.budget.stepsTaken
        }
        do {
            return try interpreter.evaluating(body)
        } catch {
            if error.isRunaway { runaways.append((site.location, error)) }
            throw error
        }
    }

    private func runNested<Result>(in interpreter: Interpreter, _ body: () throws -> Result) throws(Trap) -> Result {
        do {
            if let interruption { throw interruption }
            return try body()
        } catch {
            interruption = error
            throw interpreter.trap(for: error)
        }
    }
}

extension ValueConverter {
    var evaluationGuard: EvaluationGuard { interpreter.service() }

    /// Runs evaluated code on behalf of compiled code.
    package func guarded<Result>(_ body: () throws -> Result) throws(Trap) -> Result {
        try evaluationGuard.run(in: interpreter, at: site, body)
    }
}

extension UnknownUse {
    /// The record of code that a trap has stopped.
    package init(_ trap: Trap, in name: String, at site: CodeSite) {
        let reason = "it stopped here: \(trap.reason.message)"
        self.init(name: name, at: trap.location ?? site.location, reason: reason, isFault: true)
    }
}
