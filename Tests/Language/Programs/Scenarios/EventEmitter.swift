// Closures take tuples apart, recurse through a memo, and read a struct while it is being changed.
final class Emitter<E> {
    typealias Handler = (E) -> Void
    struct Token: Hashable { fileprivate let id: Int }
    private var handlers: [(Token, Handler)] = []
    private var count = 0
    @discardableResult func on(_ h: @escaping Handler) -> Token {
        count += 1
        let t = Token(id: count)
        handlers.append((t, h))
        return t
    }
    func off(_ t: Token) { handlers.removeAll { $0.0 == t } }
    func emit(_ e: E) { for (_, h) in handlers { h(e) } }
    func map<F>(_ f: @escaping (E) -> F) -> Emitter<F> {
        let out = Emitter<F>()
        on { out.emit(f($0)) }
        return out
    }
}
extension Emitter where E == Void { func emit() { emit(()) } }
let e = Emitter<(name: String, n: Int)>()
let t = e.on { name, n in print(name, n) }
e.map { Double($0.n) / 4 }.on { print($0) }
e.emit(("a", 1))
e.off(t)
e.emit((name: "b", n: 2))
let v = Emitter<Void>()
v.on { print("void") }
v.on { _ in print("again") }
v.emit()
func memoize<A: Hashable, B>(_ f: @escaping ((A) -> B, A) -> B) -> (A) -> B {
    var cache: [A: B] = [:]
    func go(_ a: A) -> B {
        if let r = cache[a] { return r }
        let r = f(go, a)
        cache[a] = r
        return r
    }
    return go
}
let fact = memoize { (f: (Int) -> Int, n: Int) in n < 2 ? 1 : n * f(n - 1) }
print(fact(10))
func curry<A, B, C>(_ f: @escaping (A, B) -> C) -> (A) -> (B) -> C { { a in { f(a, $0) } } }
let add: (Int) -> (Int) -> Int = curry(+)
print([1, 2].map(add(10)))
var fs: [() -> Int] = []
for i in 0..<2 {
    var n = i
    fs.append {
        n += 10
        return n
    }
}
print(fs.map { $0() }, fs.map { $0() })
struct List {
    var items = [1, 2, 3]
    var selected = 2
    mutating func drop() {
        items.removeAll { $0 == selected }
        items.sort { $0 * selected > $1 * selected }
    }
}
var list = List()
list.drop()
print(list)
