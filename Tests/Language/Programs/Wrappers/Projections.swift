// A wrapper with shared storage is set from a constant struct, and projects a binding for a child.
@propertyWrapper
struct Link<Value> {
    let read: () -> Value
    let write: (Value) -> Void
    var wrappedValue: Value {
        get { read() }
        nonmutating set { write(newValue) }
    }
    var projectedValue: Link { self }
}
@propertyWrapper
final class Stored<Value> {
    var wrappedValue: Value
    init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
    var projectedValue: Link<Value> { Link(read: { self.wrappedValue }, write: { self.wrappedValue = $0 }) }
}
struct Stepper {
    @Link var count: Int
    func tap() { count += 1 }
    var twin: Stepper { Stepper(count: $count) }
}
struct Screen {
    @Stored private(set) var count = 0
    var stepper: Stepper { Stepper(count: $count) }
}
let screen = Screen()
screen.stepper.tap()
screen.stepper.twin.tap()
print(screen.count, screen.stepper.count, Screen().count)
