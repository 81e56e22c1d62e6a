// Initialisers of enums, protocols and standard types may assign self, delegate or throw.
enum Size {
    case small, large
    init(points: Double) { self = points < 20 ? .small : .large }
}
extension Int {
    init(size: Size) { self = size == .small ? 1 : 2 }
}
extension String {
    init(stars count: Int) { self.init(repeating: "*", count: count) }
}
protocol Measured {
    init(length: Double)
}
extension Measured {
    init(feet: Double) { self.init(length: feet * 0.25) }
}
struct Empty: Error {}
struct Rope: Measured {
    var length: Double
}
extension Rope {
    init(joining ropes: [Rope]) throws {
        guard !ropes.isEmpty else { throw Empty() }
        length = ropes.reduce(0) { $0 + $1.length }
    }
}
print(Size(points: 12), Int(size: .init(points: 30)), String(stars: 3), Rope(feet: 8))
print(try Rope(joining: [.init(feet: 4), .init(length: 2)]), (try? Rope(joining: [])) == nil)
