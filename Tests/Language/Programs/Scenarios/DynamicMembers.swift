// Dynamic members nest, build, and choose between reading and writing.
@dynamicMemberLookup enum Data {
    case text(String), number(Double), map([String: Data]), list([Data]), nothing
    subscript(dynamicMember k: String) -> Data {
        get { if case .map(let m) = self { m[k] ?? .nothing } else { .nothing } }
        set {
            var m: [String: Data] = if case .map(let m) = self { m } else { [:] }
            m[k] = newValue
            self = .map(m)
        }
    }
    subscript(i: Int) -> Data {
        if case .list(let l) = self, l.indices.contains(i) { return l[i] }
        return .nothing
    }
    var double: Double? {
        switch self {
        case .number(let n): n
        case .text(let t): Double(t)
        default: nil
        }
    }
}
var d = Data.nothing
d.user.age = .number(3)
d.user.tags = .list([.text("1.5")])
print(d.user.age.double!, d.user.tags[0].double!, d.a.b[3].double as Any)
@dynamicMemberLookup struct Builder<T> {
    var value: T
    subscript<V>(dynamicMember p: WritableKeyPath<T, V>) -> (V) -> Builder {
        {
            var c = self
            c.value[keyPath: p] = $0
            return c
        }
    }
}
struct Style {
    var size = 1.0
    var name: String? = nil
    var weight = Weight.thin
    enum Weight { case thin, bold }
}
let s = Builder(value: Style()).size(3).name("x").weight(.bold).value
print(s.size, s.name!, s.weight)
@dynamicMemberLookup final class Box<T> {
    var v: T
    init(_ v: T) { self.v = v }
    subscript<U>(dynamicMember p: KeyPath<T, U>) -> U { v[keyPath: p] }
    subscript<U>(dynamicMember p: WritableKeyPath<T, U>) -> U {
        get { v[keyPath: p] }
        set {
            print("set")
            v[keyPath: p] = newValue
        }
    }
}
let b = Box(Box(s))
b.size += 1
let text = Box("abc")
print(b.size, text.count, text.first!, Box([1, 2])[1])
@dynamicMemberLookup struct Names { static subscript(dynamicMember n: String) -> String { n.uppercased() } }
print(Names.hello)
