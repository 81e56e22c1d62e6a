// print writes to any text stream, and types convert to and from their descriptions.
struct Indenter: TextOutputStream {
    var text = ""
    mutating func write(_ string: String) { text += string.replacing("\n", with: "\n> ") }
}
struct Size: LosslessStringConvertible {
    let width: Int
    let height: Int
    var description: String { "\(width)x\(height)" }
    init?(_ description: String) {
        let parts = description.split(separator: "x").compactMap { Int($0) }
        guard parts.count == 2 else { return nil }
        (width, height) = (parts[0], parts[1])
    }
}
var buffer = ""
print(1, "two", separator: "-", to: &buffer)
print([3.0], terminator: "", to: &buffer)
print(buffer.debugDescription)
var indenter = Indenter()
print("a\nb", terminator: ".", to: &indenter)
print(indenter.text)
if let size = Size("3x4") { print(String(size), size.height, Size("3") == nil) }
