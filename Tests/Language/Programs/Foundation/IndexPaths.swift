// Index paths order by their parts, and sets of indexes combine.
import Foundation

var path = IndexPath(indexes: [1, 2])
print(path, path[0], path.count, path.appending(3), path < IndexPath(indexes: [1, 3]), path == [1, 2])
path.append(9)
print(Array(path), path.last as Any, Set([path, path]).count)
let evens = IndexSet(stride(from: 0, to: 10, by: 2))
let low = IndexSet(0..<5)
print(
    Array(evens.intersection(low)), Array(evens.subtracting(low)), evens.union(low).count, evens.last as Any,
    IndexSet().isEmpty)
var letters = ["a", "b", "c", "d"]
for index in IndexSet([0, 2]).sorted(by: >) { letters.remove(at: index) }
print(letters)
