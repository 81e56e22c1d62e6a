// The memberwise initialiser takes defaults from variables and skips constants that have a value.
struct Badge {
    let kind = "badge"
    var title: String
    var count = 0
    var scale: Double = 1
    var note: String?
    let owner: String?
    var action: () -> String = { "none" }
    var summary: String { "\(kind) \(title) \(count) \(scale) \(note ?? "-") \(owner ?? "-") \(action())" }
}
extension Badge {
    init(number: Int) { self.init(title: "#\(number)", count: number, owner: nil) }
}
print(Badge(title: "A", owner: nil).summary)
print(Badge(title: "B", scale: 2, owner: "me").summary)
print(Badge(title: "C", note: "n", owner: nil) { "tap" }.summary)
print([1, 2].map(Badge.init(number:)).map(\.summary))
let implicit: Badge = .init(number: 9)
print(implicit.summary)
