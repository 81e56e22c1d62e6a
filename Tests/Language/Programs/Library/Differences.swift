// The difference of two arrays lists removals and insertions, and can be applied.
let old = ["a", "b", "c", "d"]
let new = ["a", "c", "d", "e", "f"]
let difference = new.difference(from: old)
for change in difference {
    switch change {
    case .remove(let offset, let element, _): print("remove", element, "at", offset)
    case .insert(let offset, let element, _): print("insert", element, "at", offset)
    }
}
print(difference.insertions.count, difference.removals.count)
print(old.applying(difference) == new, old.difference(from: old).isEmpty)
