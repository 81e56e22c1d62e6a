// A protocol's extension for one conforming type supplies implicit members, as styles do.
protocol Style {
    func apply(to text: String) -> String
}
struct Loud: Style {
    func apply(to text: String) -> String { text.uppercased() }
}
struct Framed: Style {
    var edge: String
    func apply(to text: String) -> String { edge + text + edge }
}
extension Style where Self == Loud {
    static var loud: Loud { .init() }
}
extension Style where Self == Framed {
    static var framed: Self { .framed(with: "|") }
    static func framed(with edge: String) -> Self { Framed(edge: edge) }
}
extension String {
    func styled(_ style: some Style) -> String { style.apply(to: self) }
}
print("a".styled(.loud), "b".styled(.framed), "c".styled(.loud).styled(.framed(with: "*")))
let styles: [any Style] = [.loud, .framed]
print(styles.map { $0.apply(to: "x") })
