// An option set gets array literals and set algebra from its raw value.
struct Edges: OptionSet {
    let rawValue: UInt8
    static let top = Edges(rawValue: 1 << 0)
    static let bottom = Edges(rawValue: 1 << 1)
    static let leading = Edges(rawValue: 1 << 2)
    static let vertical: Edges = [.top, .bottom]
    static let all: Self = [.vertical, .leading]
}
func count(_ edges: Edges = []) -> Int { edges.rawValue.nonzeroBitCount }
var edges: Edges = .top
print(edges.insert(.leading).inserted, edges.insert(.top).inserted, edges)
print(edges.contains(.top), edges.contains(.vertical), edges.isSubset(of: .all), edges.isDisjoint(with: .bottom))
print(edges.union(.bottom) == .all, edges.intersection(.vertical), Edges.all.subtracting(edges))
print(edges.symmetricDifference([.top, .bottom]).rawValue, edges.remove(.bottom) == nil)
edges.remove(.top)
edges.formUnion(.bottom)
print(edges.rawValue, Edges().isEmpty, count(), count(.all), count([.top, .leading]))
switch edges {
case .vertical: print("vertical")
case [.bottom, .leading]: print("corner")
default: print("other")
}
