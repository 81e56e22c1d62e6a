// An object ends with its last reference: subclass first, then superclass, then what it holds.
class Resource {
    let name: String
    var child: Resource?
    init(_ name: String) { self.name = name }
    deinit { print("closing", name) }
}
final class File: Resource {
    deinit { print("flushing", name) }
}
var parent: Resource? = File("parent")
parent?.child = Resource("child")
var other = parent
parent = nil
print("one reference left", other != nil)
other = Resource("replacement")
print("replaced")
func work() {
    let local = Resource("local")
    print("using", local.name)
}
work()
var pool = [Resource("a"), Resource("b")]
pool.removeFirst()
print("one in the pool")
pool = []
print("done")
