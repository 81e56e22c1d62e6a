// Cases match ranges, tuples, bindings and conditions, and the first match wins.
func grade(_ score: Double) -> String {
    switch score {
    case ..<0: "invalid"
    case 0: "zero"
    case 0..<50: "low"
    case 50...75, 99: "middle"
    case 75...: "high"
    default: "not a number"
    }
}
print([-1, 0, 49.9, 75, 99, 80, .nan].map(grade))
for point in [(0, 0), (3, 0), (0, 4), (2, 2), (1, -2), (9, 1)] {
    switch point {
    case (0, 0): print("origin")
    case (let distance, 0), (0, let distance): print("axis", distance)
    case let (x, y) where x == y: print("diagonal")
    case (-2...2, -2...2): print("near")
    case (var x, _):
        x *= 2
        print("far", x)
    }
}
for character in "aZ5 " {
    switch character {
    case "a"..."z", "A"..."Z": print("letter")
    case "0"..."9": print("digit")
    default: print("other")
    }
}
