// A subscript keyed by a type finds that type's value and default, as an environment does.
protocol Key {
    associatedtype Value
    static var defaultValue: Value { get }
}
struct Values {
    private var storage: [ObjectIdentifier: Any] = [:]
    subscript<Entry: Key>(key: Entry.Type) -> Entry.Value {
        get { storage[ObjectIdentifier(key)] as? Entry.Value ?? Entry.defaultValue }
        set { storage[ObjectIdentifier(key)] = newValue }
    }
}
enum RadiusKey: Key { static let defaultValue: Double = 8 }
enum TitleKey: Key { static let defaultValue = "none" }
extension Values {
    var radius: Double {
        get { self[RadiusKey.self] }
        set { self[RadiusKey.self] = newValue }
    }
}
var values = Values()
let untouched = values
values.radius = 3
values[TitleKey.self] += "!"
print(values.radius / 2, untouched.radius, values[TitleKey.self], untouched[TitleKey.self])
