// An attributed string splits into runs where its attributes change.
import Foundation

var text = AttributedString("Read the terms")
text += AttributedString(" first")
print(String(text.characters), text.characters.count, text.runs.count)
if let range = text.range(of: "terms") {
    text[range].link = URL(string: "https://example.com/terms")
}
for run in text.runs {
    print(String(text[run.range].characters).debugDescription, run.link?.path ?? "plain")
}
var copy = text
copy.link = nil
copy.append(AttributedString("."))
print(copy.runs.count, text.runs.count, copy == AttributedString("Read the terms first."))
