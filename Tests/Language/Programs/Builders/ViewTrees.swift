// A builder on a protocol's requirement or a stored property applies to conformers and initialisers.
protocol Node {
    @Nodes var body: [any Node] { get }
    func render() -> String
}
extension Node {
    func render() -> String { body.map { $0.render() }.joined(separator: ",") }
}
@resultBuilder
enum Nodes {
    static func buildBlock(_ nodes: any Node...) -> [any Node] { nodes }
}
struct Word: Node {
    let text: String
    var body: [any Node] { return [] }
    func render() -> String { text }
}
struct Group: Node {
    var name = "group"
    @Nodes let content: () -> [any Node]
    var body: [any Node] { return content() }
    func render() -> String { "\(name)[\(body.map { $0.render() }.joined(separator: " "))]" }
}
struct Card: Node {
    let title: String
    var body: [any Node] {
        Word(text: title)
        Group(name: "row") {
            Word(text: "a")
            Group { Word(text: title.uppercased()) }
        }
    }
}
print(Card(title: "card").render())
print(Group {}.render())
