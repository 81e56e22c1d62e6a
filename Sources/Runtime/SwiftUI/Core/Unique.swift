/// Holds a closure within a value that must be `Hashable` and `Sendable`. It is equal only to itself, and is used on the
/// main actor alone.
final class Unique<Value>: Hashable, @unchecked Sendable {
    let value: Value

    init(_ value: Value) {
        self.value = value
    }

    static func == (first: Unique, second: Unique) -> Bool { first === second }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
