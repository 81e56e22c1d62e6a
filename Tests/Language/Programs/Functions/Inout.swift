// An inout argument is read once before the call and written once after it.
func grow(_ value: inout Int) {
    value += 1
    value *= 2
    print("grown")
}
struct Meter {
    var stored = 1 {
        didSet { print("stored", oldValue, "->", stored) }
    }
    var computed: Int {
        get {
            print("get")
            return 10
        }
        set { print("set", newValue) }
    }
}
func with<Value>(_ value: Value, _ change: (inout Value) -> Void) -> Value {
    var copy = value
    change(&copy)
    return copy
}
var meter = Meter()
grow(&meter.stored)
grow(&meter.computed)
var grid = [[1, 2], [3, 4]]
grow(&grid[1][0])
var other = [9]
swap(&grid[0], &other)
print(grid, other, with(other) { $0.reverse() })
