// The overload whose parameter fits best is chosen, and a literal prefers its default type.
func show(_ value: Int) -> String { "int" }
func show(_ value: Double) -> String { "double" }
func show(_ value: String) -> String { "string" }
func show(_ value: Character) -> String { "character" }
func show(_ value: Int?) -> String { "optional" }
func show(_ value: [Int]) -> String { "array" }
func show(_ value: Set<Int>) -> String { "set" }
func show<Value>(_ value: Value) -> String { "generic" }
let maybe: Int? = 1
let unique: Set = [1]
print(show(1), show(1.0), show("a"), show("a" as Character), show(maybe), show(nil))
print(show([1]), show(unique), show(true), show(Float(1)), show(["a"]), show(1 + 0.5))
func size(_ value: Double) -> String { "double \(value)" }
func size(_ value: String) -> String { "string \(value)" }
print(size(3), size("3"))
