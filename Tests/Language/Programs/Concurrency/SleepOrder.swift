// Sleepers wake in the order of their deadlines, and the first child of a group to finish can cancel the rest.
struct TimedOut: Error {}
func limited<Value>(to limit: Duration, _ work: @escaping () async throws -> Value) async throws -> Value {
    try await withThrowingTaskGroup(of: Value.self) { group in
        group.addTask { try await work() }
        group.addTask {
            try await Task.sleep(for: limit)
            throw TimedOut()
        }
        defer { group.cancelAll() }
        return try await group.next()!
    }
}
let order = await withTaskGroup(of: Int.self, returning: [Int].self) { group in
    for delay in [600, 0, 300] {
        group.addTask {
            try? await Task.sleep(for: .milliseconds(delay))
            return delay
        }
    }
    return await group.reduce(into: []) { $0.append($1) }
}
print(order)
print(try await limited(to: .seconds(30)) { "quick" })
do {
    try await limited(to: .milliseconds(10)) { try await Task.sleep(nanoseconds: 30_000_000_000) }
} catch {
    print(error)
}
let clock = ContinuousClock()
let start = clock.now
let elapsed = try await clock.measure { try await clock.sleep(for: .milliseconds(20)) }
try await Task.sleep(until: .now + .milliseconds(5), clock: .continuous)
print(elapsed >= .milliseconds(20), clock.now - start >= .milliseconds(25), start < .now)
