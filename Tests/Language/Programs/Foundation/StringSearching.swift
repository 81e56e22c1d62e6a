// Foundation finds and compares text, with options for case, accents, direction and numbers.
import Foundation

let text = "Café menu: café au lait"
func offset(_ range: Range<String.Index>?) -> Int? {
    range.map { text.distance(from: text.startIndex, to: $0.lowerBound) }
}
print(offset(text.range(of: "café")) as Any, offset(text.range(of: "tea")) as Any)
print(offset(text.range(of: "CAFE", options: [.caseInsensitive, .diacriticInsensitive])) as Any)
print(offset(text.range(of: "a", options: .backwards)) as Any)
if let range = text.range(of: #"\w+:"#, options: .regularExpression) {
    print(text[range], text.replacingCharacters(in: range, with: "-"))
}
print(text.localizedCaseInsensitiveContains("MENU"), text.localizedStandardContains("cafe au"))
print("a".caseInsensitiveCompare("A") == .orderedSame, "b".compare("a").rawValue)
let files = ["file10", "file2", "file1"]
print(files.sorted(), files.sorted { $0.compare($1, options: .numeric) == .orderedAscending })
print("interface".commonPrefix(with: "internal"))
