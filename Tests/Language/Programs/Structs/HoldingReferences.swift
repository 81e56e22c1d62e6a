// Copies of a struct share the objects that it holds, unless it copies them on write.
final class Storage {
    var items: [Int]
    init(_ items: [Int]) { self.items = items }
}
struct Shared {
    let storage = Storage([])
    var count: Int {
        get { storage.items.count }
        nonmutating set { storage.items = Array(repeating: 0, count: newValue) }
    }
}
struct Copying {
    private var storage = Storage([])
    var items: [Int] { storage.items }
    mutating func add(_ item: Int) {
        if !isKnownUniquelyReferenced(&storage) { storage = Storage(storage.items) }
        storage.items.append(item)
    }
}
let shared = Shared()
let alias = shared
alias.count = 2
print(shared.count, shared.storage === alias.storage, Shared().count)
var original = Copying()
original.add(1)
var copy = original
copy.add(2)
print(original.items, copy.items)
