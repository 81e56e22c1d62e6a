// Views, an environment and a builder with parameter packs, as SwiftUI has them.
protocol View {
    associatedtype Body: View
    @ViewBuilder var body: Body { get }
    func lines(_ env: Env) -> [String]
}
extension View { func lines(_ env: Env) -> [String] { body.lines(env) } }
extension Never: View { var body: Never { fatalError() } }
protocol Primitive: View where Body == Never {}
extension Primitive { var body: Never { fatalError() } }
protocol EnvKey {
    associatedtype Value
    static var defaultValue: Value { get }
}
struct Env {
    var values: [ObjectIdentifier: Any] = [:]
    subscript<K: EnvKey>(k: K.Type) -> K.Value {
        get { values[ObjectIdentifier(k)] as? K.Value ?? K.defaultValue }
        set { values[ObjectIdentifier(k)] = newValue }
    }
}
private struct SizeKey: EnvKey { static let defaultValue = 12.0 }
extension Env {
    var size: Double {
        get { self[SizeKey.self] }
        set { self[SizeKey.self] = newValue }
    }
}
struct Text: Primitive {
    let s: String
    init(_ s: String) { self.s = s }
    func lines(_ e: Env) -> [String] { ["\(s)@\(e.size)"] }
}
struct Tuple<each V: View>: Primitive {
    let views: (repeat each V)
    func lines(_ e: Env) -> [String] {
        var out: [String] = []
        for v in repeat each views { out += v.lines(e) }
        return out
    }
}
enum Either<A: View, B: View>: Primitive {
    case a(A), b(B)
    func lines(_ e: Env) -> [String] {
        switch self {
        case .a(let v): v.lines(e)
        case .b(let v): v.lines(e)
        }
    }
}
extension Optional: View, Primitive where Wrapped: View { func lines(_ e: Env) -> [String] { self?.lines(e) ?? [] } }
@resultBuilder struct ViewBuilder {
    static func buildBlock<V: View>(_ v: V) -> V { v }
    static func buildBlock<each V: View>(_ v: repeat each V) -> Tuple<repeat each V> { Tuple(views: (repeat each v)) }
    static func buildOptional<V: View>(_ v: V?) -> V? { v }
    static func buildEither<A, B>(first: A) -> Either<A, B> { .a(first) }
    static func buildEither<A, B>(second: B) -> Either<A, B> { .b(second) }
}
struct Stack<C: View>: Primitive {
    var gap = 1
    @ViewBuilder let content: C
    func lines(_ e: Env) -> [String] { content.lines(e).map { String(repeating: " ", count: gap) + $0 } }
}
struct Setting<C: View, V>: Primitive {
    let c: C, p: WritableKeyPath<Env, V>, v: V
    func lines(_ e: Env) -> [String] {
        var e = e
        e[keyPath: p] = v
        return c.lines(e)
    }
}
extension View {
    func env<V>(_ p: WritableKeyPath<Env, V>, _ v: V) -> some View { Setting(c: self, p: p, v: v) }
    @ViewBuilder func when(_ c: Bool, _ f: (Self) -> some View) -> some View { if c { f(self) } else { self } }
}
struct Card<Footer: View>: View {
    let title: String
    var note: String?
    @ViewBuilder var footer: () -> Footer
    var body: some View {
        Stack(gap: 2) {
            Text(title).when(note == nil) { $0.env(\.size, 20) }
            if let note { Text(note) }
            footer()
        }
    }
}
extension Card where Footer == Text { init(_ t: String) { self.init(title: t, note: "n") { Text("end") } } }
print(
    Stack {
        Card(title: "A") {
            Text("x")
            Text("y")
        }
        Card("B").env(\.size, 9)
    }.lines(Env()))
