// `async let` starts work whose value or error arrives where it is awaited.
struct Unavailable: Error {}
func price(of item: String) async throws -> Double {
    await Task.yield()
    guard item != "gold" else { throw Unavailable() }
    return Double(item.count) / 2
}
func total(_ first: String, _ second: String) async throws -> Double {
    async let one = price(of: first)
    async let two = price(of: second)
    print("started", first, second)
    let prices = try await [one, two]
    return prices.reduce(0, +)
}
print(try await total("tea", "cake"))
do {
    print(try await total("tea", "gold"))
} catch {
    print(error)
}
