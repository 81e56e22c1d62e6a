// Cancelling a task sets its flag and ends its sleep, and its result holds the error.
struct Failure: Error {}
@MainActor func run() async {
    let sleeper = Task {
        print("cancelled at the start:", Task.isCancelled)
        try await Task.sleep(for: .seconds(30))
        return "woke"
    }
    sleeper.cancel()
    do {
        print(try await sleeper.value)
    } catch is CancellationError {
        print("cancelled", sleeper.isCancelled)
    } catch {
        print("other")
    }
    let failing = Task<Int, Error> {
        try Task.checkCancellation()
        throw Failure()
    }
    if case .failure(let error) = await failing.result { print(error) }
}
await run()
