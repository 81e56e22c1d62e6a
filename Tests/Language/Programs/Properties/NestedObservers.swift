// Changing part of a value notifies its owners from the inside out; changing an object does not.
struct Font {
    var size = 12 {
        willSet { print("size will") }
        didSet { print("size did") }
    }
}
final class Layer {
    var opacity = 1.0
}
final class Label {
    var font = Font() {
        willSet { print("font will", font.size, newValue.size) }
        didSet { print("font did", oldValue.size, font.size) }
    }
    var layer = Layer() {
        didSet { print("layer did") }
    }
    var lines: [String] = [] {
        didSet { print("lines", lines) }
    }
}
let label = Label()
label.font.size = 14
label.layer.opacity = 0.5
label.layer = Layer()
label.lines.append("a")
label.lines[0] += "b"
label.lines.sort()
