// Searches give an optional element or index, and empty arrays have their own answers.
let scores = [4, 9, 2, 9, 7]
let none: [Int] = []
print(scores.first { $0 > 5 } as Any, scores.last { $0 < 5 } as Any, scores.first(where: { $0 > 9 }) as Any)
print(scores.firstIndex(of: 9) as Any, scores.lastIndex(of: 9) as Any, scores.firstIndex { $0 < 0 } as Any)
print(scores.contains(2), scores.contains { $0 > 8 }, scores.allSatisfy { $0 > 2 }, none.allSatisfy { $0 > 2 })
print(scores.min() as Any, none.max() as Any, scores.count { $0 == 9 })
let words = ["fig", "pear", "kiwi", "yam"]
print(words.max { $0.count < $1.count } ?? "", words.min { $0.count < $1.count } ?? "")
print(scores.starts(with: [4, 9]), scores.elementsEqual([4, 9]), [1, 2].lexicographicallyPrecedes([1, 3]))
print(scores.indices, scores.startIndex, scores.endIndex, scores.indices.last as Any, scores.indices.contains(5))
print(scores.firstRange(of: [2, 9]) as Any)
