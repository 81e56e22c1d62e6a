// Regexes replace and split, and can be made from text at run time.
let text = "one  two,three ; four"
print(text.split(separator: /[\s,;]+/))
print(text.replacing(/\s+/, with: "_"), text.replacing(/[aeiou]/, with: "", maxReplacements: 2))
print("fontSizeLarge".replacing(/[A-Z]/) { "-" + $0.output.lowercased() })
print("Lovelace, Ada".replacing(/(\w+), (\w+)/) { "\($0.2) \($0.1)" })
var padded = "007"
padded.trimPrefix(/0+/)
print(padded, text.ranges(of: /t\w+/).map { text[$0] })
let pattern = try Regex("(\\w+)@(\\w+)")
if let match = try pattern.firstMatch(in: "mail al@home now") {
    print(match.count, match[1].substring ?? "", match[2].substring ?? "")
}
print((try? Regex("(unclosed")) == nil)
