// Matches in a text are marked by attributes.
import Foundation

enum Mark: AttributedStringKey {
    typealias Value = Int
    static let name = "mark"
}
var text = AttributedString("to be or not to be")
var start = text.startIndex
while let range = text[start...].range(of: "be") {
    text[range][Mark.self] = 1
    start = range.upperBound
}
print(text.runs.map { (String(text[$0.range].characters), $0[Mark.self] ?? 0) })
text.characters.append(contentsOf: "?")
print(String(text.characters[...]), text.characters.count, NSAttributedString(string: "a", attributes: [:]).length)
