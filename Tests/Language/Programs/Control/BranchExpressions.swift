// `if` and `switch` are expressions, whose branches take the expected type.
enum Weight { case light, bold }
func stroke(_ weight: Weight) -> Double {
    switch weight {
    case .light: 1
    case .bold: 5 / 2
    }
}
let count = [1, 2, 3].count
let label = if count == 0 { "none" } else if count == 1 { "one" } else { "many" }
let weight: Weight? = if count > 5 { nil } else { .bold }
var opacity = 0.5
opacity =
    switch weight {
    case .bold: 1
    default: 0
    }
print(label, opacity, stroke(.light), stroke(.bold))
print((1...4).map { if $0.isMultiple(of: 2) { "even" } else { "odd" } })
let scale = count > 2 ? 1 : 0.5
print(scale, count < 0 ? "negative" : count == 0 ? "zero" : "positive")
