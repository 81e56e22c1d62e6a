// Regexes validate, extract and replace, in the ways that apps use them.
import Foundation

extension String {
    func groups(of pattern: String) -> [[String]] {
        guard let regex = try? NSRegularExpression(pattern: pattern) else { return [] }
        let source = self as NSString
        return regex.matches(in: self, range: NSRange(location: 0, length: source.length)).map { match in
            (1..<match.numberOfRanges).map { source.substring(with: match.range(at: $0)) }
        }
    }
    var words: String {
        replacingOccurrences(of: "([a-z])([A-Z])", with: "$1 $2", options: .regularExpression).capitalized
    }
}
print("a=1, bb=22".groups(of: #"(\w+)=(\d+)"#), "fontSizeLarge".words)
let version = /v(?<major>\d+)\.(?<minor_part>\d+)(?:\.(\d+))?/
if let match = try version.wholeMatch(in: "v1.20") {
    print(match.major, match.minor_part, match.output.3 ?? "0", match.output.major)
}
if let (_, key, value) = "name: Al".firstMatch(of: /(\w+):\s*(\w+)/)?.output { print(key, value) }
print("#a b #cd".matches(of: /#\w+/).map { String($0.output.dropFirst()) }, "x1".firstMatch(of: /(a)|(\d)/)?.1 as Any)
let spaced = #/
    (\d+) \s* # The number
    (px|pt)
    /#
print("12 pt".firstMatch(of: spaced).map { "\($0.1)|\($0.2)" } ?? "")
let custom = try Regex(#"(?<word>\w+)!"#)
print(
    "hi there!".firstMatch(of: custom)?.output[1].substring ?? "",
    "hi!".firstMatch(of: custom)?["word"]?.substring ?? "")
