// Generic closures are composed, and written as literals.
struct Parser<Out> {
    let run: (inout Substring) -> Out?
    func map<B>(_ f: @escaping (Out) -> B) -> Parser<B> { .init { self.run(&$0).map(f) } }
    func many(sep: Parser<Void>) -> Parser<[Out]> {
        Parser<[Out]> { s in
            var out: [Out] = []
            while let x = run(&s) {
                out.append(x)
                if sep.run(&s) == nil { break }
            }
            return out
        }
    }
    static func oneOf(_ ps: Self...) -> Self {
        Self { s in
            for p in ps { if let x = p.run(&s) { return x } }
            return nil
        }
    }
    func parse(_ s: String) -> (Out?, Substring) {
        var s = s[...]
        return (run(&s), s)
    }
}
extension Parser where Out == Int {
    static let int = Parser { s in
        let d = s.prefix(while: \.isNumber)
        s.removeFirst(d.count)
        return Int(d)
    }
}
extension Parser: ExpressibleByUnicodeScalarLiteral, ExpressibleByExtendedGraphemeClusterLiteral,
    ExpressibleByStringLiteral
where Out == Void {
    init(stringLiteral p: String) {
        self.init { s in
            guard s.hasPrefix(p) else { return nil }
            s.removeFirst(p.count)
            return ()
        }
    }
}
func zip<A, B>(_ a: Parser<A>, _ b: Parser<B>) -> Parser<(A, B)> {
    Parser { s in
        let o = s
        guard let x = a.run(&s), let y = b.run(&s) else {
            s = o
            return nil
        }
        return (x, y)
    }
}
enum Unit { case px, em }
struct Size {
    let n: Int
    let unit: Unit
}
let unit = Parser<Unit>.oneOf(Parser("px").map { .px }, ("em" as Parser).map { _ in Unit.em })
let sizes = zip(.int, unit).map(Size.init).many(sep: ", ")
let (result, rest) = sizes.parse("12px, 3em, 4pt")
print(result!.map { "\($0.n)\($0.unit)" }, rest, Array(zip([1], ["a"])))
