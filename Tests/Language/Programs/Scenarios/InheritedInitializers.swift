// Initialisers, subscripts and deinitialisers follow a hierarchy of classes.
class A {
    var log: [String] = []
    let tag: String
    init(tag: String) {
        self.tag = tag
        log.append("A")
        setup()
    }
    convenience init() { self.init(tag: "default") }
    required init(copy o: A) { tag = o.tag + "'" }
    func setup() { log.append("A.setup") }
    class func make() -> Self { self.init(copy: A()) }
    static func name() -> String { "\(self)" }
    subscript(i: Int) -> String { log[i] }
    deinit { print("~A", tag) }
}
class B: A {
    var extra = { () -> Int in
        print("default extra")
        return 1
    }()
    override func setup() {
        super.setup()
        log.append("B.setup \(extra)")
    }
    override subscript(i: Int) -> String { super[i].lowercased() }
    deinit { print("~B") }
}
final class C: B {
    let n: Int
    init(n: Int) {
        self.n = n
        super.init(tag: "c\(n)")
    }
    required init(copy o: A) {
        n = -1
        super.init(copy: o)
    }
}
do {
    let b = B()
    print(b.log, b[1], B.name())
}
do {
    let c = C.make()
    print(type(of: c), c.n, c.tag, c.log)
}
var list: [A] = [C(n: 1)]
list[0] = A(tag: "z")
print(list.count)
list.removeAll()
print("end")
class Stack<T> {
    var items: [T] = []
    func push(_ x: T) { items.append(x) }
    var top: T? { items.last }
}
class Numbers: Stack<Double> {
    override func push(_ x: Double) { super.push(x / 2) }
    var sum: Double { items.reduce(0, +) }
}
let n = Numbers()
print(n.sum, n.top ?? 0)
n.push(1)
print(n.sum, n is Stack<Double>, (n as Any) is Stack<Int>)
