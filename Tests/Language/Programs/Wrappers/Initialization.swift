// Wrapped properties start from a memberwise argument, an assignment, their storage or nil.
@propertyWrapper
struct Logged<Value> {
    private(set) var projectedValue: [Value]
    var wrappedValue: Value {
        didSet { projectedValue.append(wrappedValue) }
    }
    init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
        projectedValue = [wrappedValue]
    }
}
struct Automatic {
    @Logged var width: Double
    @Logged var title = "none"
    @Logged var note: String?
}
struct Manual {
    @Logged var first: Int
    @Logged var second: Int
    init(_ value: Int) {
        first = value
        _second = Logged(wrappedValue: value * 2)
        first += 1
    }
}
var automatic = Automatic(width: 1)
automatic.width *= 2
automatic.note = "hi"
print(automatic.$width, automatic.$title, automatic.$note, Automatic(width: 0, title: "given").title)
print(Manual(5).$first, Manual(5).$second)
