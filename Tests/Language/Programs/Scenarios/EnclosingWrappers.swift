// Wrappers clamp, bind, wrap parameters, and reach the object that holds them.
@propertyWrapper struct Clamped<V: Comparable> {
    private var v: V
    let range: ClosedRange<V>
    init(wrappedValue: V, _ range: ClosedRange<V>) {
        self.range = range
        v = min(max(wrappedValue, range.lowerBound), range.upperBound)
    }
    var wrappedValue: V {
        get { v }
        set { v = min(max(newValue, range.lowerBound), range.upperBound) }
    }
    var projectedValue: Bool { v == range.upperBound }
}
@propertyWrapper @dynamicMemberLookup struct Bind<V> {
    let get: () -> V, set: (V) -> Void
    var wrappedValue: V {
        get { get() }
        nonmutating set { set(newValue) }
    }
    var projectedValue: Self { self }
    subscript<S>(dynamicMember p: WritableKeyPath<V, S>) -> Bind<S> {
        .init(get: { wrappedValue[keyPath: p] }, set: { wrappedValue[keyPath: p] = $0 })
    }
}
@propertyWrapper struct Announced<V> {
    var stored: V
    init(wrappedValue: V) { stored = wrappedValue }
    @available(*, unavailable) var wrappedValue: V {
        get { fatalError() }
        set { fatalError() }
    }
    static subscript<O: Model>(_enclosingInstance o: O, wrapped w: ReferenceWritableKeyPath<O, V>,
        storage s: ReferenceWritableKeyPath<O, Self>
    ) -> V {
        get { o[keyPath: s].stored }
        set {
            o.changes += 1
            o[keyPath: s].stored = newValue
        }
    }
}
class Model { var changes = 0 }
final class Form: Model { @Announced var name = "x" }
struct Volume {
    @Clamped(0...1) var level: Double = 3
    @Clamped(1...5) var stars = 0
    @Clamped(0...10) var gain = 2.5
}
var v = Volume()
print(v.level, v.$level, v.stars)
v.level -= 0.25
v.gain = 50
print(v.level, v.$level, v.gain)
struct Row {
    @Bind var stars: Int
    func tap() { stars += 2 }
}
let b = Bind(get: { v }, set: { v = $0 })
Row(stars: b.stars).tap()
print(v.stars)
func show(@Clamped(0...9) digit: Int) { print(digit, $digit) }
show(digit: 12)
let f = Form()
f.name += "y"
print(f.name, f.changes)
