// Lookup by key path forwards reads and writes, and can derive a binding to a part.
@dynamicMemberLookup
struct Reference<Value> {
    let get: () -> Value
    let set: (Value) -> Void
    var value: Value {
        get { get() }
        nonmutating set { set(newValue) }
    }
    subscript<Part>(dynamicMember path: WritableKeyPath<Value, Part>) -> Reference<Part> {
        Reference<Part>(get: { value[keyPath: path] }, set: { value[keyPath: path] = $0 })
    }
}
@dynamicMemberLookup
struct Draft<Value> {
    var base: Value
    subscript<Part>(dynamicMember path: WritableKeyPath<Value, Part>) -> Part {
        get { base[keyPath: path] }
        set { base[keyPath: path] = newValue }
    }
}
struct Box {
    var size = (width: 1.0, height: 2.0)
    var tags = ["a"]
}
var box = Box()
let reference = Reference(get: { box }, set: { box = $0 })
reference.size.width.value = 5
reference.tags[0].value += "b"
var draft = Draft(base: box)
draft.tags.append("c")
print(box, draft.tags, draft.size.height)
