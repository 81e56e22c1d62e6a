// The extension whose constraints the type meets most closely is chosen.
extension Array {
    var summary: String { "\(count) things" }
}
extension Array where Element: Numeric {
    var summary: String { "total \(reduce(0, +))" }
}
extension Array where Element == String {
    var summary: String { joined(separator: "+") }
}
extension [Bool] {
    var summary: String { allSatisfy { $0 } ? "all" : "not all" }
}
extension Sequence where Element: Hashable {
    func uniqued() -> [Element] {
        var seen = Set<Element>()
        return filter { seen.insert($0).inserted }
    }
}
extension Dictionary where Value: Collection {
    var itemCount: Int { values.map(\.count).reduce(0, +) }
}
print([1, 2].summary, [0.5, 1].summary, ["a", "b"].summary, [true].summary, [[1]].summary, separator: "; ")
print([3, 1, 3, 2, 1].uniqued(), String("banana".uniqued()), ["a": "xy", "b": "z"].itemCount)
