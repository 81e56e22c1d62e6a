// Sets drop duplicates, and combine and compare with any sequence.
var tags: Set = ["a", "b", "a", "c"]
let others: Set<String> = ["b", "c", "d"]
print(tags.count, tags.contains("a"), tags == ["c", "b", "a"])
print(tags.union(others).sorted(), tags.intersection(others).sorted(), tags.subtracting(["a", "z"]).sorted())
print(tags.symmetricDifference(others).sorted())
print(tags.isSubset(of: tags), tags.isStrictSubset(of: tags), tags.isSuperset(of: ["a"]), tags.isDisjoint(with: ["z"]))
print(tags.insert("a"), tags.insert("e").inserted, tags.remove("z") as Any, tags.remove("b") as Any)
tags.formUnion(["x"])
tags.subtract(["a"])
tags.formIntersection(["x", "c", "q"])
print(tags.sorted(), tags.filter { $0 == "x" }, tags.map(\.count), type(of: tags.filter { _ in true }))
print(Set("mississippi").sorted(), Set(1...3).max() ?? 0, Set([Set([1, 2]), Set([2, 1])]).count, Set<Int>())
