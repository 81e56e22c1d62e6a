// Errors are typed, rethrown, and matched by their payloads.
enum NetError: Error { case status(Int), offline, wrapped(any Error) }
struct Validation: Error, CustomStringConvertible {
    let field: String
    var description: String { "bad \(field)" }
}
func retry<T>(_ n: Int, _ body: (Int) throws -> T) rethrows -> T {
    for i in 1..<n { if let v = try? body(i) { return v } }
    return try body(n)
}
func load(_ i: Int) throws(NetError) -> String {
    defer { print("tried", i, #function) }
    guard i > 2 else { throw .status(500 + i) }
    return "ok"
}
print(try retry(3, load))
do { _ = try retry(2) { try load($0) } } catch NetError.status(let c) where (500..<600).contains(c) {
    print("server", c)
}
struct User {
    let name: String
    var age: Int { get throws { throw Validation(field: "age") } }
    init(name: String) throws {
        if name.isEmpty { throw Validation(field: "name") }
        self.name = name
    }
}
print((try? User(name: "")) == nil ? "nil" : "some", (try? User(name: "a").age) as Any)
do throws(NetError) { throw .wrapped(Validation(field: "x")) } catch {
    if case .wrapped(let e as Validation) = error { print(e.field, error) }
}
let results = ["1", "x"].map { s in
    Result<Int, Validation>.success(0).flatMap { _ in Int(s).map(Result.success) ?? .failure(.init(field: s)) }
}
print(results.compactMap { try? $0.get() }, results.count)
do {
    try [1, 2].forEach {
        if $0 == 2 { throw NetError.offline }
        print($0)
    }
} catch is Validation { print("no") } catch NetError.offline, NetError.status(0) { print("offline") }
