// Rows are grouped, summed and sorted, also where a group is empty.
struct Sale {
    let region: String
    let month: Int
    let amount: Double
    let units: Int
}
let sales = [("N", 1, 10.5, 1), ("S", 1, 4, 2), ("N", 2, 7.25, 3), ("E", 3, 0, 0)].map(Sale.init)
let byRegion = Dictionary(grouping: sales, by: \.region).mapValues { $0.map(\.amount).reduce(0, +) }
for (r, t) in byRegion.sorted(by: { $0.value > $1.value }) {
    print(
        r, t, String(repeating: "#", count: Int(t / 4)), "\(Int((t / byRegion.values.reduce(0, +) * 100).rounded()))%")
}
extension Collection where Element: BinaryFloatingPoint {
    var median: Element? {
        guard !isEmpty else { return nil }
        let s = sorted()
        return count % 2 == 1 ? s[count / 2] : (s[count / 2 - 1] + s[count / 2]) / 2
    }
}
print(
    sales.map(\.amount).median!, sales.lazy.map { Float($0.units) }.median!,
    (1...4).map { m in sales.filter { $0.month == m }.reduce(0) { $0 + $1.amount } })
var totals = [Int: (count: Int, sum: Double)]()
for s in sales {
    totals[s.month, default: (0, 0)].count += 1
    totals[s.month]!.sum += s.amount
}
print(
    totals.keys.sorted().map { totals[$0]! }, sales.count { $0.units > 0 },
    sales.map(\.units).max().map(Double.init) ?? 0, sales.allSatisfy { $0.amount >= 0 })
var m = [[1, 2, 3], [4, 5, 6]]
m = m[0].indices.map { c in m.map { $0[c] } }
m[0][0..<1] = [7, 8]
m[1].insert(contentsOf: 0...1, at: 1)
m[2].removeLast(1)
print(
    m, m.map(\.count), m.joined().split { $0 > 5 }.map(Array.init), m.first(where: \.isEmpty) ?? [],
    m.sorted { $0.count < $1.count }.first!)
let comparators: [(Sale, Sale) -> Bool] = [{ $0.month > $1.month }, { $0.region < $1.region }]
print(sales.sorted { a, b in comparators.first { $0(a, b) || $0(b, a) }?(a, b) ?? false }.map(\.region))
