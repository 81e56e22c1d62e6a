// A generic type conforms only when its arguments do.
protocol Summable {
    var total: Int { get }
}
extension Int: Summable {
    var total: Int { self }
}
extension Array: Summable where Element: Summable {
    var total: Int { reduce(0) { $0 + $1.total } }
}
extension Optional: Summable where Wrapped: Summable {
    var total: Int { self?.total ?? 0 }
}
struct Box<Content> {
    let content: Content
}
extension Box: Equatable where Content: Equatable {}
extension Box: Summable where Content: Summable {
    var total: Int { content.total }
}
print([[1, 2], [3]].total, [1, nil, 5].total, Box(content: [4]).total, Box(content: "a") == Box(content: "a"))
let values: [Any] = [1, [2, 3], ["a"], Box(content: 4), Box(content: "b")]
print(values.map { ($0 as? Summable)?.total })
