// Attributes are set on parts of a text, and kept when texts are joined.
import Foundation

var link = AttributeContainer()
link.link = URL(string: "https://example.com")
var text = AttributedString("See ") + AttributedString("this", attributes: link)
text.append(AttributedString("!"))
print(text.runs.map { String(text[$0.range].characters) }, text.runs.compactMap(\.link), text.characters.first as Any)
if let range = text.range(of: "see", options: .caseInsensitive) {
    text.replaceSubrange(range, with: AttributedString("Read"))
}
print(String(text.characters), text.link == nil)
let object = NSMutableAttributedString(string: "Hello")
object.append(NSAttributedString(string: " you"))
object.addAttribute(NSAttributedString.Key("mark"), value: 1, range: NSRange(location: 0, length: 2))
object.replaceCharacters(in: NSRange(location: 0, length: 1), with: "J")
print(object.string, object.length)
