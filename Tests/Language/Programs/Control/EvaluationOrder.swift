// Operands and arguments run from left to right, and short circuits skip the right.
func traced<Value>(_ name: String, _ value: Value) -> Value {
    print(name, terminator: " ")
    return value
}
func sum(_ a: Int, _ b: Int = traced("default", 2), c: Int) -> Int { a + b + c }
print(traced("a", 1) + traced("b", 2) * traced("c", 3))
print(traced("a", false) && traced("b", true) || traced("c", true))
print(traced("a", Int?.some(1)) ?? traced("b", 2))
print(sum(traced("a", 1), c: traced("c", 3)))
var slots = [0, 0]
slots[traced("index", 1)] = traced("value", 5)
print(slots)
slots[traced("index", 0)] += traced("value", 5)
print(slots)
var absent: [Int]?
absent?.append(traced("skipped", 1))
absent?[0] = traced("skipped", 1)
print(absent as Any)
