// Strings append, insert, remove and replace in place, and are values.
var text = "world"
let original = text
text.insert("W", at: text.startIndex)
text.remove(at: text.index(after: text.startIndex))
text.insert(contentsOf: "Hello, ", at: text.startIndex)
text.append("!")
text += "??"
print(text, original)
print(text.removeLast(), text.popLast() as Any, text.removeFirst(), text)
text.replaceSubrange(..<text.index(text.startIndex, offsetBy: 4), with: "Bye")
text.removeAll { $0 == "," }
print(text)
text.replace("o", with: "0")
text.removeLast(2)
print(text, text.replacing("e W", with: "-"), text.trimmingPrefix("By"))
print(String(repeating: "=-", count: 3), String(text.reversed()), String(["o", "k"]))
