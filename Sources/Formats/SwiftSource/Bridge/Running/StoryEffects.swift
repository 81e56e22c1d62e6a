import StoryboxEvaluator
import StoryboxLibrary
import StoryboxStore
import StoryboxSupport

/// Runs a story's actions and tasks, and keeps the evaluator's clock in step with the story's.
final class StoryEffects: InterpreterService {
    /// What actions have guessed, and the traps that have stopped them. Both may have shaped the state for good.
    private(set) var unknowns: [UnknownUse] = []
    /// Set once tasks have kept one another busy without end. No more are run after that.
    private(set) var hasGivenUp = false
    /// The story's time when the evaluator's clock last moved.
    private var syncedTime: Duration?
    private var wakeUp: Subscription?
    /// The story's clock outlives this run, so it must not hold the converter, which holds the whole program.
    private var wakeUpConverter: ValueConverter?

    /// Runs an action, and then the tasks that it has started.
    @MainActor
    func run(using converter: ValueConverter, _ action: () throws -> Void = {}) {
        let now = StoreEnvironment.current?.clock.now ?? .zero
        runTasks(for: now - (syncedTime ?? now), using: converter)
        syncedTime = now
        attempt(action, using: converter)
        runTasks(for: .zero, using: converter)

        wakeUp?.cancel()
        guard let delay = converter.interpreter.service(Scheduler.self).nextDeadline, !hasGivenUp else { return }
        wakeUpConverter = converter
        wakeUp = StoreEnvironment.current?.clock.schedule(after: delay) { [weak self] in
            if let self, let wakeUpConverter { run(using: wakeUpConverter) }
        }
    }

    func note(_ uses: [UnknownUse]) {
        if !uses.isEmpty { unknowns = (unknowns + uses).withoutRepeats() }
    }

    func shutDown() { wakeUpConverter = nil }

    private func runTasks(for duration: Duration, using converter: ValueConverter) {
        let scheduler: Scheduler = converter.interpreter.service()
        guard !hasGivenUp, scheduler.hasWork || duration > .zero else { return }
        scheduler.onTrap = { [weak self, site = converter.site] in self?.note([UnknownUse($0, in: "Task", at: site)]) }
        hasGivenUp = true
        attempt({ hasGivenUp = !scheduler.advance(by: duration) }, using: converter)
        guard hasGivenUp else { return }
        let reason = "the story's tasks and timers did not come to an end, so they have been stopped"
        note([UnknownUse(name: "Task", at: converter.site.location, reason: reason)])
    }

    private func attempt(_ work: () throws -> Void, using converter: ValueConverter) {
        let (outcome, guesses) = converter.interpreter.collectingGuesses {
            Result { () throws(Trap) in try converter.guarded(work) }
        }
        note(guesses)
        if case .failure(let trap) = outcome { note([UnknownUse(trap, in: "action", at: converter.site)]) }
    }
}

extension Interpreter {
    /// Reports guesses that no one view rests on, in this build and every later one.
    package func noteForStory(_ uses: [UnknownUse]) { service(StoryEffects.self).note(uses) }

    /// How many of the story's actions, tasks and callbacks have stopped at a trap.
    package var faultCount: Int { service(StoryEffects.self).unknowns.count(where: \.isFault) }

    /// Runs code that may fail by itself. A trap is caught, unless the budget has run out and all must stop.
    package func catchingTraps<Result>(_ body: () throws -> Result) throws -> Swift.Result<Result, Trap> {
        do {
            return .success(try body())
        } catch Interruption.abandoned {
            throw Interruption.abandoned
        } catch {
            let trap = trap(for: error)
            guard !trap.isRunaway else { throw error }
            return .failure(trap)
        }
    }
}
