// A substring shares its base's indices, and works wherever a StringProtocol does.
func shout<Text: StringProtocol>(_ text: Text) -> String { text.uppercased() + "!" }
let path = "docs/guide/intro.md"
let tail = path.dropFirst(5)
print(tail, type(of: tail), type(of: String(tail)), [tail.prefix(2)])
if let slash = tail.firstIndex(of: "/") { print(path[..<slash], tail[..<slash]) }
print(path.suffix(2) == "md", shout(tail.prefix(5)), shout("plain"), Int("a12".dropFirst()) as Any)
print(path.prefix { $0 != "/" }, path.drop { $0 != "." }, path.dropLast(3), path.prefix(99).count)
var rest = "12+7"[...]
var digits = ""
while let next = rest.first, next.isNumber { digits.append(rest.removeFirst()) }
print(digits, rest, path.prefix(4) + "…")
switch path.prefix(4) {
case "docs": print("documentation")
default: print("other")
}
