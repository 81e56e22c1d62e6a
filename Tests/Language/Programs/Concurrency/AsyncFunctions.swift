// Asynchronous functions, properties, initialisers and closures return and throw in order.
struct Missing: Error {}
struct Profile {
    let name: String
    init(id: Int) async throws {
        try await Task.sleep(nanoseconds: 1_000)
        guard id > 0 else { throw Missing() }
        name = "user\(id)"
    }
    var greeting: String {
        get async { "Hello " + name }
    }
}
func timed<Value>(_ work: () async throws -> Value) async rethrows -> Value {
    print("begin")
    defer { print("end") }
    return try await work()
}
print(try await Profile(id: 1).greeting)
do {
    print(try await timed { try await Profile(id: 2).name })
    print(try await timed { try await Profile(id: 0).name })
} catch {
    print("failed", error)
}
