// A mirror lists stored properties and payloads with their labels.
struct Token {
    let name = "accent"
    var opacity = 0.5
    var alias: String?
    var isOpaque: Bool { opacity == 1 }
}
enum Action {
    case close
    case open(id: Int)
}
for child in Mirror(reflecting: Token()).children {
    print(child.label ?? "_", child.value, type(of: child.value))
}
print(Mirror(reflecting: Action.open(id: 1)).children.first?.label ?? "none")
print(Mirror(reflecting: Action.close).children.count, Mirror(reflecting: Token()).subjectType)
print(Mirror(reflecting: (1, b: 2)).children.map { $0.label ?? "" })
