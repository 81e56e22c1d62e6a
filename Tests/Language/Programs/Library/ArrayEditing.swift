// Arrays insert, remove and replace in place, and return what they removed.
var list = ["b", "d"]
list.append("e")
list.insert("a", at: 0)
list.insert(contentsOf: ["c1", "c2"], at: 2)
list.append(contentsOf: repeatElement("z", count: 2))
print(list, list.count)
print(list.remove(at: 3), list.removeFirst(), list.removeLast(), list.popLast() as Any, list)
list[1...2] = ["x"]
list.replaceSubrange(0..<1, with: ["p", "q"])
list.swapAt(0, list.count - 1)
print(list)
list.removeAll { $0 == "x" }
list.reverse()
print(list + ["end"])
list.removeSubrange(1...)
list.reserveCapacity(10)
print(list)
list.removeAll()
print(list.isEmpty, list.first as Any, list == [])
