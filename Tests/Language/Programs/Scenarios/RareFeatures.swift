// Dynamic calls, `init` and `_modify` accessors, copy on write, and `#function`.
@dynamicCallable struct Sum {
    func dynamicallyCall(withArguments a: [Int]) -> Int { a.reduce(0, +) }
    func dynamicallyCall(withKeywordArguments a: KeyValuePairs<String, Int>) -> String {
        a.map { "\($0.key)\($0.value)" }.joined()
    }
}
print(Sum()(1, 2), Sum()(a: 1, b: 2))
struct Temp {
    var c: Double
    var f: Double {
        @storageRestrictions(initializes: c) init { c = (newValue - 32) / 1.8 }
        get { c * 1.8 + 32 }
    }
    init(f: Double) { self.f = f }
}
print(Temp(f: 212).c)
struct Box {
    private var s = [1]
    var items: [Int] {
        _read { yield s }
        _modify { yield &s }
    }
}
var box = Box()
box.items.append(2)
print(box.items)
final class Storage { var v = 0 }
struct Cow {
    var s = Storage()
    mutating func bump() {
        if !isKnownUniquelyReferenced(&s) {
            let n = Storage()
            n.v = s.v
            s = n
            print("copy")
        }
        s.v += 1
    }
}
var c1 = Cow()
c1.bump()
var c2 = c1
c2.bump()
c2.bump()
print(c1.s.v, c2.s.v)
let h: [AnyHashable: Int] = [1: 1, "a": 2]
print(h["a"]!, h[AnyHashable(1)]!, AnyHashable(2).base is Int)
dump([1: "a"])
func log(_ m: String, fn: String = #function) { print(m, fn) }
struct S {
    var p: Int {
        log("p")
        return 1
    }
    func go(to x: Int, _ y: Int) { log("go") }
    init() { log("i") }
}
S().go(to: S().p, 1)
