// A builder has overloads for each kind of expression, and leaves a default closure alone.
protocol Node { func render(_ indent: Int) -> String }
extension String: Node { func render(_ indent: Int) -> String { String(repeating: " ", count: indent) + self } }
struct Tag: Node {
    let name: String
    var attributes: [(String, String)] = []
    let children: [any Node]
    init(_ name: String, @Builder _ content: () -> [any Node] = { [] }) {
        self.name = name
        children = content()
    }
    func attr(_ k: String, _ v: some CustomStringConvertible) -> Self {
        var c = self
        c.attributes.append((k, v.description))
        return c
    }
    func render(_ indent: Int = 0) -> String {
        (["<\(name)\(attributes.map { " \($0.0)=\($0.1)" }.joined())>".render(indent)]
            + children.map { $0.render(indent + 1) }).joined(separator: "\n")
    }
}
@resultBuilder enum Builder {
    static func buildExpression(_ n: some Node) -> [any Node] { [n] }
    static func buildExpression(_ n: Int) -> [any Node] { ["#\(n)"] }
    static func buildExpression(_ n: Void) -> [any Node] { [] }
    static func buildBlock(_ p: [any Node]...) -> [any Node] { p.flatMap { $0 } }
    static func buildOptional(_ p: [any Node]?) -> [any Node] { p ?? [] }
    static func buildEither(first p: [any Node]) -> [any Node] { p }
    static func buildEither(second p: [any Node]) -> [any Node] { p }
    static func buildArray(_ p: [[any Node]]) -> [any Node] { Array(p.joined()) }
}
let user: String? = "Al"
print(
    Tag("ul") {
        if let user { "hi \(user)" }
        for (i, w) in ["a", "b"].enumerated() where i >= 0 {
            let even = i.isMultiple(of: 2)
            Tag("li") { if even { w.uppercased() } else { i } }.attr("n", Double(i))
        }
        print("building")
        Tag("hr")
    }.render())
