import StoryboxEvaluator
import StoryboxLibrary
import Testing

struct SchedulerTests {
    @Test func theLibrariesHaveNoSyntaxErrors() {
        #expect((LibraryModule.concurrency + LibraryModule.combine).flatMap(\.errors) == [])
    }

    @Test func timePassesOnlyWhenTheClockIsMoved() throws {
        let script = try RunningScript(
            """
            Task { print("start"); try await Task.sleep(for: .seconds(2)); print("woke") }
            DispatchQueue.main.asyncAfter(deadline: .now() + 1.1) { print("later") }
            """)
        #expect(script.takeOutput() == "")
        #expect(script.scheduler.runUntilIdle())
        #expect(script.takeOutput() == "start")
        #expect(script.scheduler.nextDeadline == .milliseconds(1100))
        #expect(script.output(after: .milliseconds(1100)) == "later")
        #expect(script.scheduler.nextDeadline == .milliseconds(900))
        #expect(script.output(after: .seconds(5)) == "woke")
        #expect(script.scheduler.nextDeadline == nil)
    }

    @Test func aTimerRepeatsUntilItIsInvalidated() throws {
        let script = try RunningScript(
            """
            var count = 0
            Timer.scheduledTimer(withTimeInterval: 0.1, repeats: true) { timer in
                count += 1
                print(count)
                if count == 5 { timer.invalidate() }
            }
            """)
        #expect(script.output(after: .zero) == "")
        #expect(script.output(after: .milliseconds(300)) == "1 2 3")
        #expect(script.output(after: .seconds(9)) == "4 5")
        #expect(script.scheduler.nextDeadline == nil)
    }

    @Test func aTrapEndsOnlyItsOwnTaskAndIsReportedOnce() throws {
        let script = try RunningScript(
            """
            let broken = Task { [Int]()[0] }
            Task { print(await broken.value) }
            DispatchQueue.main.async { fatalError("in a block") }
            DispatchQueue.main.async { print("next") }
            Task { throw CancellationError() }
            """)
        #expect(script.output(after: .zero) == "next")
        #expect(script.traps.map(\.reason.message) == ["Index out of range", "in a block"])
        #expect(script.traps.map(\.location?.line) == [1, 3])
    }

    @Test(arguments: [
        ("while true {}", TrapReason.tooManySteps),
        ("func deeper() async { await deeper() }; await deeper()", .tooDeep),
    ])
    func aRunawayTaskTraps(body: String, reason: TrapReason) throws {
        let script = try RunningScript("Task { \(body) }\nTask { print(\"other\") }")
        script.interpreter.budget.steps = 50_000
        #expect(script.output(after: .zero) == "other")
        #expect(script.traps.map(\.reason.message) == [reason.message])
    }

    @Test(arguments: [
        "Task { while true { await Task.yield() } }",
        "func again() { DispatchQueue.main.async(execute: again) }; again()",
        "func again() { DispatchQueue.main.asyncAfter(deadline: .now(), execute: again) }; again()",
        "Timer.scheduledTimer(withTimeInterval: 0, repeats: true) { _ in }",
    ])
    func endlessWorkIsLeftForLater(source: String) throws {
        let script = try RunningScript(source)
        script.interpreter.budget.steps = 50_000
        #expect(!script.scheduler.advance(by: .seconds(3600)))
        #expect(script.scheduler.now == .seconds(3600))
        #expect(script.traps.isEmpty)
    }

    @Test func theNumberOfSuspendedTasksIsBounded() throws {
        let script = try RunningScript("for _ in 0...1024 { Task { try await Task.sleep(nanoseconds: .max) } }")
        // In a debug build, so many stacks come close to the limit on memory, which would end the run first.
        script.interpreter.budget.bytes *= 2
        script.scheduler.runUntilIdle()
        #expect(script.traps.count == 1)
        #expect(script.scheduler.nextDeadline == nil)
    }

    @Test func startingTasksWithoutEndTraps() {
        let trap = #expect(throws: Trap.self) { try RunningScript("while true { Task {} }") }
        #expect(trap?.reason.message == TrapReason.tooMuchMemory.message)
    }

    @Test func aLongChainOfTasksIsFreedWithoutACrash() throws {
        let script = try RunningScript(
            """
            Task {
                var last: Any = 0
                for _ in 0..<15_000 { last = Task { [last] in last } }
                await Task.yield()
                last = 0
                print(last)
            }
            """)
        while !script.scheduler.runUntilIdle() {}
        #expect(script.takeOutput() == "0")
    }

    @Test func waitingForNothingTraps() {
        let trap = #expect(throws: Trap.self) { try RunningScript("DispatchSemaphore(value: 0).wait()") }
        #expect(trap?.reason.message == "the code waits for something that never happens")
    }

    @Test(arguments: [
        "Duration.seconds(Double.nan)", "Duration.seconds(1e30)", "Duration.seconds(Int.max) * Int.max",
        "Duration.seconds(Int.max) + .seconds(1)", "Duration.seconds(1) / 0", "Duration.seconds(1) / 0.0",
    ])
    func anImpossibleDurationTraps(source: String) {
        #expect(throws: Trap.self) { try RunningScript(source) }
    }

    @Test func aRequestAnswersOnlyToCancellation() throws {
        let script = try RunningScript(
            """
            let load = Task {
                do { _ = try await URLSession.shared.data(from: address) } catch { print("cancelled") }
            }
            URLSession.shared.dataTask(with: address) { _, _, _ in print("answered") }.resume()
            DispatchQueue.main.asyncAfter(deadline: .now() + .seconds(100)) { load.cancel() }
            DispatchQueue.main.asyncAfter(deadline: .now() + .infinity) { print("never") }
            """)
        #expect(script.output(after: .seconds(99)) == "")
        #expect(script.output(after: .seconds(1)) == "cancelled")
        #expect(script.scheduler.nextDeadline == nil)
    }

    @Test func shuttingDownFreesWhatSuspendedTasksHold() throws {
        weak var interpreter: Interpreter?
        do {
            let script = try RunningScript(
                """
                Task { for await _ in AsyncStream<Int> { _ in } {} }
                Task { await withTaskGroup { $0.addTask { try? await Task.sleep(for: .seconds(1)) } } }
                """)
            script.scheduler.runUntilIdle()
            #expect(script.scheduler.nextDeadline == .seconds(1))
            interpreter = script.interpreter
        }
        #expect(interpreter == nil)
    }
}
