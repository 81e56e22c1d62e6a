// Deferred blocks run in reverse, at the end of their own scope, however it is left.
struct Failure: Error {}
func work(fails: Bool) throws -> Int {
    var value = 1
    defer { print("first", value) }
    defer { value += 10 }
    if fails { throw Failure() }
    defer { print("only on success") }
    return value
}
print(try work(fails: false))
do {
    defer { print("leaving do") }
    _ = try work(fails: true)
} catch {
    print("caught")
}
for index in 1...3 {
    defer { print("end of", index) }
    if index == 1 { continue }
    if index == 2 { break }
}
