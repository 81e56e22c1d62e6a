// Dictionaries are made by grouping, zipping, merging, mapping and filtering.
func show<Key: Comparable, Value>(_ table: [Key: Value]) {
    print(table.sorted { $0.key < $1.key }.map { "\($0.key): \($0.value)" }.joined(separator: "; "))
}
let words = ["apple", "bean", "avocado", "corn", "beet"]
let groups = Dictionary(grouping: words) { $0.prefix(1).uppercased() }
show(groups)
show(groups.mapValues(\.count))
show(groups.filter { $0.value.count > 1 }.compactMapValues { $0.first { $0.count > 4 } })
show(Dictionary(grouping: words, by: \.count))
show(Dictionary(uniqueKeysWithValues: zip(words, 1...)))
show(Dictionary(words.map { ($0.count, 1) }, uniquingKeysWith: +))
var settings = ["size": 12.0, "gap": 1]
show(settings.merging(["size": 14, "edge": 2]) { _, new in new })
settings.merge([("gap", 3)], uniquingKeysWith: max)
show(settings)
print(settings.max { $0.value < $1.value }?.key ?? "", settings.first { $0.value == 3 } as Any)
