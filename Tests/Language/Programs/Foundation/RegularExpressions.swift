// NSRegularExpression works in UTF-16 ranges, which convert to a string's own.
import Foundation

let text = "😀 @al and @Bo_2 wrote"
let whole = NSRange(text.startIndex..., in: text)
let mention = try NSRegularExpression(pattern: "@(?<name>[a-z]+)(_\\d)?", options: .caseInsensitive)
print(whole.length, text.count, mention.numberOfMatches(in: text, range: whole))
for match in mention.matches(in: text, options: [], range: whole) {
    guard let name = Range(match.range(at: 1), in: text) else { continue }
    print(text[name], match.range.location, match.numberOfRanges, match.range(at: 2).location == NSNotFound)
}
print(mention.stringByReplacingMatches(in: text, range: whole, withTemplate: "[$1]"))
print(mention.firstMatch(in: text, range: whole)?.range(withName: "name").length as Any)
print(mention.firstMatch(in: text, range: NSRange(location: 0, length: 3)) == nil)
print((try? NSRegularExpression(pattern: "[")) == nil, NSRegularExpression.escapedPattern(for: "1+1"))
