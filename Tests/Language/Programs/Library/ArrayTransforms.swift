// map, flatMap, compactMap, filter and reduce change the element's type as their closures say.
let inputs = ["1", "two", "3", "4.5"]
print(inputs.map { Int($0) }, inputs.compactMap { Int($0) }, inputs.compactMap(Double.init))
let rows = [[1, 2], [], [3]]
print(rows.flatMap { $0 }, rows.map(\.first), rows.compactMap(\.last), Array(rows.joined(separator: [0])))
print(inputs.flatMap { $0 }.count, inputs.filter { $0.count == 1 })
let prices = [1.5, 2, 3]
print(prices.reduce(0, +), prices.reduce(1) { $0 * $1 }, [Double]().reduce(0, +), prices.map { $0 / 2 })
print(prices.reduce("") { $0 + "<\($1)>" }, prices.reduce(0, max))
let running = prices.reduce(into: [Double]()) { $0.append(($0.last ?? 0) + $1) }
print(running)
let lengths = inputs.reduce(into: [:]) { counts, word in counts[word.count, default: 0] += 1 }
print(lengths.sorted { $0.key < $1.key })
inputs.prefix(2).forEach { print($0) }
