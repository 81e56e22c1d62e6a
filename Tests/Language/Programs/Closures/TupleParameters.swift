// A closure over tuples may take the tuple whole or its parts.
let pairs = [(name: "b", score: 2), (name: "a", score: 3)]
print(pairs.map { $0.name })
print(pairs.map { "\($0)=\($1)" })
print(pairs.map { name, score in String(repeating: name, count: score) })
print(pairs.map { pair in pair.1 })
print(pairs.filter { _, score in score > 2 })
print(pairs.sorted { $0.score > $1.score }.map(\.name))
print(zip([1, 2], [10, 20]).map(+))
print(pairs.enumerated().map { index, pair in "\(index)\(pair.name)" })
print(pairs.enumerated().map { $0.offset + $0.element.score })
let total = pairs.reduce(into: (names: "", sum: 0)) { result, pair in
    result.names += pair.name
    result.sum += pair.score
}
print(total)
