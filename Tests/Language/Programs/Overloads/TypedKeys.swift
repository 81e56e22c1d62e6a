// An implicit member of a generic type chooses an overload by the arguments that it is declared with.
struct Key<Value> {
    let name: String
}
enum Deck: String {
    case upper, lower
}
extension Key where Value == String? {
    static var nickname: Key<String?> { Key<String?>(name: "nickname") }
}
extension Key where Value == Deck {
    static var deck: Key<Deck> { Key<Deck>(name: "deck") }
}
let stored = ["nickname": "Puffin", "deck": "lower"]
func setting<Value: RawRepresentable>(_ key: Key<Value>) -> String { "raw \(key.name)" }
func setting(_ key: Key<String?>) -> String { stored[key.name] ?? "none" }
print(setting(.nickname), setting(.deck))
func kind<Value>(_ key: Key<Value>) -> String { "generic" }
func kind(_ key: Key<Deck>) -> String { "deck" }
print(kind(.nickname), kind(.deck))
extension Key {
    static var motto: Key<String?> { Key<String?>(name: "motto") }
}
print(setting(.motto), kind(.motto))
