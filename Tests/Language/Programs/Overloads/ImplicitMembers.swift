// An implicit member takes its type from a parameter, an element, an operand or a chain.
struct Color: Equatable {
    var name: String
    static let red = Color(name: "red")
    static let primary: Color = .red.opacity(1)
    static func gray(_ level: Double) -> Color { .init(name: "gray \(level)") }
    var dark: Color { Color(name: "dark " + name) }
    func opacity(_ value: Double) -> Color { Color(name: "\(name)@\(value)") }
}
enum Role { case primary, secondary }
func paint(_ color: Color? = .red, role: Role = .primary) -> String { "\(color?.name ?? "clear") \(role)" }
func pick(_ role: Role) -> String { "role" }
func pick(_ color: Color) -> String { "color" }
let palette: [Role: [Color]] = [.primary: [.primary, .gray(1).dark, .init(name: "own")]]
print(palette[.primary]?.map(\.name) ?? [])
print(paint(), paint(.red.dark.opacity(0.5), role: .secondary), paint(.none), separator: ", ")
print(pick(.secondary), pick(.red))
let color: Color = palette.isEmpty ? .gray(0) : .red
print(color == .red, .red.dark == color, [color].contains(.red))
let angle: Double = .pi / 2
print(angle, max(.zero, -angle), 3 < .max)
