// A string's indices step by characters, whatever their size in bytes.
let text = "café 🇳🇴 ok"
let start = text.startIndex
print(text[start], text[text.index(before: text.endIndex)], text[text.index(start, offsetBy: 5)])
if let space = text.firstIndex(of: " "), let last = text.lastIndex(of: " ") {
    print(text[..<space], text[text.index(after: last)...], text[space...last].count)
    print(text.distance(from: start, to: last), space < last, last.utf16Offset(in: text))
}
print(text.index(start, offsetBy: 50, limitedBy: text.endIndex) == nil, text[text.index(text.endIndex, offsetBy: -2)])
var cursor = start
while cursor < text.endIndex, text[cursor].isLetter { text.formIndex(after: &cursor) }
print(text[start..<cursor], text.indices.count)
if let range = text.firstRange(of: "fé") { print(text[..<range.lowerBound], text[range], range.isEmpty) }
