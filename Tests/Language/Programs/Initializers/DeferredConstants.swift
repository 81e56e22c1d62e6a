// A constant may get its value later, on each branch, and its annotation types that value.
func describe(_ count: Int) -> String {
    let word: String
    let weight: Double
    let note: String?
    switch count {
    case 0:
        word = "none"
        weight = 0
        note = nil
    default:
        word = "some"
        weight = 1 / 2
        note = "counted"
    }
    return "\(word) \(weight) \(String(describing: note))"
}
struct Grid {
    let cells: [Int] = {
        var cells: [Int] = []
        for index in 1...3 { cells.append(index * index) }
        return cells
    }()
    let origin: (x: Double, y: Double)
    init() {
        origin.x = 1
        origin.y = 2
    }
}
print(describe(0))
print(describe(3))
print(Grid())
