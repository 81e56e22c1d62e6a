// Static properties start lazily, once, and nested types find their outer type's members.
func traced(_ name: String, _ value: Double) -> Double {
    print("making", name)
    return value
}
struct Theme {
    static let unit = traced("unit", 4)
    static let margin = traced("margin", unit * 4)
    static var made = 0
    enum Spacing {
        static let small = unit * 2
        static var large: Double { margin + Self.small }
    }
    let number: Int
    init() {
        Self.made += 1
        number = Self.made
    }
}
print("start")
print(Theme.margin)
print(Theme.margin, Theme.Spacing.small, Theme.Spacing.large)
print(Theme().number, Theme().number, Theme.made)
Theme.made = 10
print(Theme())
