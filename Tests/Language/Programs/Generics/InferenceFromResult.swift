// A type argument is inferred from the type that the caller expects.
protocol Defaulted {
    static var standard: Self { get }
}
extension Int: Defaulted {
    static var standard: Int { 7 }
}
extension String: Defaulted {
    static var standard: String { "text" }
}
func make<Value: Defaulted>() -> Value { .standard }
func parse<Value: LosslessStringConvertible>(_ text: String, as type: Value.Type = Value.self) -> Value? { Value(text) }
let settings: [String: Any] = ["size": 12, "name": "body"]
func setting<Value>(_ key: String) -> Value? { settings[key] as? Value }
let number: Int = make()
print(number, make() as String, make() + 1, String(repeating: make() as String, count: 2))
let ratio: Double? = parse("3")
print(ratio as Any, parse("3", as: Int.self) as Any, parse("true") ?? false)
let size: Int? = setting("size")
let wrong: String? = setting("size")
print(size as Any, wrong as Any, setting("name") ?? "none")
