// Generic builders, trailing closures and autoclosures.
struct Alert {
    struct Action {
        enum Role { case normal, cancel }
        let title: String
        var role: Role = .normal
        var handler: () -> Void = {}
        static func cancel(_ h: @escaping () -> Void = { print("default") }) -> Self {
            .init(title: "Cancel", role: .cancel, handler: h)
        }
    }
    var actions: [Action] = []
    init(_ title: String? = nil, @ArrayBuilder<Action> actions: () -> [Action], message: () -> String = { "none" }) {
        self.actions = actions()
        print(title ?? "-", message())
    }
}
@resultBuilder enum ArrayBuilder<E> {
    static func buildExpression(_ e: E) -> [E] { [e] }
    static func buildExpression(_ e: [E]) -> [E] { e }
    static func buildBlock(_ p: [E]...) -> [E] { p.flatMap { $0 } }
    static func buildOptional(_ p: [E]?) -> [E] { p ?? [] }
    static func buildArray(_ p: [[E]]) -> [E] { p.flatMap { $0 } }
}
extension Array { init(@ArrayBuilder<Element> build: () -> [Element]) { self = build() } }
var log: [String] = []
let a = Alert("t") {
    Alert.Action(title: "OK") { log.append("ok") }
    if log.isEmpty { .cancel() }
} message: {
    "m"
}
a.actions.forEach { $0.handler() }
print(
    log, a.actions.map { "\($0.role)" },
    Array<Double> {
        1
        [2, 3]
        for i in 0..<2 { Double(i) }
    })
func animate(_ d: Double = 0.3, _ body: () -> Void, completion: ((Bool) -> Void)? = nil) {
    body()
    completion?(d > 0.5)
}
animate { print("a") }
animate(1) {
    print("b")
} completion: {
    print($0)
}
func once<T>(_ f: @escaping () -> T) -> () -> T {
    var v: T?
    return {
        if let v { return v }
        v = f()
        return v!
    }
}
let value = once { () -> Int in
    print("calc")
    return 4
}
print(value() + value())
func expect(_ c: @autoclosure () throws -> Bool, _ m: @autoclosure () -> String = "failed") rethrows {
    if try !c() { print(m()) }
}
expect(1 > 2)
expect(
    true,
    {
        print("never")
        return ""
    }())
func isEven(_ n: Int) -> Bool {
    func odd(_ n: Int) -> Bool { n != 0 && even(n - 1) }
    func even(_ n: Int) -> Bool { n == 0 || odd(n - 1) }
    return even(n)
}
print(isEven(10), { (a: Int, b: Int...) in a + b.count }(1, 2, 3))
