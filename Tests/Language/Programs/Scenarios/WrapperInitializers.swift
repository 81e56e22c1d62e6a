// A wrapper is made from its arguments, its initial value or both, and may be a class.
@propertyWrapper struct Small {
    private var max: Int
    private var n: Int
    private(set) var projectedValue = false
    var wrappedValue: Int {
        get { n }
        set {
            projectedValue = newValue > max
            n = min(newValue, max)
        }
    }
    init() {
        max = 12
        n = 0
    }
    init(wrappedValue: Int) {
        max = 12
        n = min(wrappedValue, max)
    }
    init(wrappedValue: Int, max: Int) {
        self.max = max
        n = min(wrappedValue, max)
    }
}
struct Mixed {
    @Small var a: Int
    @Small var b = 20
    @Small(wrappedValue: 2, max: 5) var c: Int
    @Small(max: 9) var d = 2
    mutating func grow() -> Bool {
        c = 100
        d += 1
        return $c || $d
    }
}
var m = Mixed()
print(m.a, m.b, m.c, m.d, m.grow(), m.c, m.$d, Mixed(b: 3).b)
@propertyWrapper class Ref<T> {
    var wrappedValue: T
    init(wrappedValue: T) { self.wrappedValue = wrappedValue }
    var projectedValue: Ref<T> { self }
}
struct Shared { @Ref var xs: [Int] = [] }
let s1 = Shared()
let s2 = s1
s2.xs.append(1)
s1.$xs.wrappedValue += [2]
print(s1.xs, s1.$xs === s2.$xs)
@propertyWrapper struct Logged<T> {
    var wrappedValue: T { didSet { print(name, oldValue, "->", wrappedValue) } }
    var name = "v"
}
class Base {
    @Logged(name: "n") var n = 1.0
    @Logged var s: String
    init() {
        s = "a"
        s = "b"
    }
}
let base = Base()
base.n *= 2
base.s += "c"
@propertyWrapper struct Lazy<T> {
    private var v: T?
    let make: () -> T
    init(wrappedValue: @autoclosure @escaping () -> T) { make = wrappedValue }
    var wrappedValue: T {
        mutating get {
            if v == nil { v = make() }
            return v!
        }
    }
}
struct L {
    @Lazy var x = { () -> Int in
        print("made")
        return 1
    }()
}
var l = L()
print("before")
print(l.x + l.x)
