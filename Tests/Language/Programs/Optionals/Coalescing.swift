// `??` chains, keeps an optional fallback optional, and types a literal fallback.
let none: Int? = nil
let some: Int? = 4
let width: Double? = nil
print(none ?? some ?? 0, (none ?? some) as Any, (none ?? none) as Any)
print(width ?? 10, (width ?? 1) / 2, none ?? 1 + 2, (some ?? 1) + 2)
print(some == 4, none == 0, none != 0, none == nil, nil == some, some == none)
let tags: Set<String>? = nil
print((tags ?? []).union(["a"]), tags?.isEmpty ?? true)
enum Align { case leading, center }
let align: Align? = nil
print(align ?? .center, align == .leading, align != .center)
print(some.map { $0 * 2 } ?? -1, none.map(String.init) ?? "empty")
var slot = some
print(slot.take() as Any, slot as Any)
