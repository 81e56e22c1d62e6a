// The extensions that apps give String use Foundation's members.
import Foundation

extension String {
    var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }
    var initials: String {
        components(separatedBy: " ").compactMap(\.first).prefix(2).map(String.init).joined().uppercased()
    }
    var isEmail: Bool { range(of: #"^\S+@\S+\.\w{2,}$"#, options: .regularExpression) != nil }
    var isNumeric: Bool { !isEmpty && CharacterSet.decimalDigits.isSuperset(of: CharacterSet(charactersIn: self)) }
    var slug: String {
        folding(options: .diacriticInsensitive, locale: .current).lowercased()
            .components(separatedBy: CharacterSet.alphanumerics.inverted).filter { !$0.isEmpty }.joined(separator: "-")
    }
    var withoutTags: String { replacingOccurrences(of: "<[^>]+>", with: "", options: .regularExpression, range: nil) }
    func occurrences(of word: String) -> Int {
        var count = 0
        var rest = startIndex..<endIndex
        while let found = range(of: word, options: .caseInsensitive, range: rest) {
            count += 1
            rest = found.upperBound..<endIndex
        }
        return count
    }
}
print(" Ada King Lovelace\n".trimmed.initials, "a@b.co".isEmail, "a@b".isEmail, "123".isNumeric, "1a".isNumeric)
print("Crème Brûlée, s'il vous plaît".slug, "<b>Hi</b> there".withoutTags, "Ab ab AB".occurrences(of: "ab"))
print("o'neil mc-donald 3rd".capitalized, "a,b".split(separator: ",").map { $0.trimmingCharacters(in: .letters).count })
print(["b10", "B2", "a", "é"].sorted { $0.localizedStandardCompare($1) == .orderedAscending })
print(["b", "A", "C"].sorted { $0.localizedCaseInsensitiveCompare($1) == .orderedAscending })
let name = "photo.final.png" as NSString
print(
    name.pathExtension, name.deletingPathExtension, name.length, name.substring(with: NSRange(location: 6, length: 5)))
print(
    name.range(of: "final").location, name.range(of: "zzz").location == NSNotFound, ("3.5 kg" as NSString).doubleValue)
var lines: [String] = []
"one\ntwo\r\n".enumerateLines { line, _ in lines.append(line) }
print(lines, "a b".replacingOccurrences(of: " ", with: "%20").removingPercentEncoding!)
print(["k": 1][NSString(string: "k") as String] as Any, type(of: name as String))
