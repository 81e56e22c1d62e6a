// `if`, `guard`, `for` and `while` all take case patterns.
enum Item {
    case text(String)
    case image(name: String, size: (width: Int, height: Int))
    case divider
}
let items: [Item] = [.text("a"), .divider, .image(name: "cat", size: (4, 3)), .text(""), .text("b")]
for case .text(let text) in items where !text.isEmpty { print(text) }
for case let (index, .divider) in items.enumerated() { print("divider at", index) }
if case .image(let name, (let width, 3)) = items[2], width > 1 { print(name, width) }
if case .text = items.first { print("starts with text") }
if case .divider? = items.last { print("ends with a divider") } else { print("ends otherwise") }
for case let number? in [1, nil, 3] { print(number) }
for case let word as String in [1, "two", 3.0] as [Any] { print(word) }
var queue = items[...]
while case .text(let text)? = queue.popFirst() { print("took", text) }
print(queue.count)
if case 1...5 = items.count { print("few") }
