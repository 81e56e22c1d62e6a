// Fields are validated with character sets and ranges.
import Foundation

func problems(in password: String) -> [String] {
    let rules: [(String, CharacterSet)] = [
        ("digit", .decimalDigits), ("capital", .uppercaseLetters),
        ("sign", CharacterSet.punctuationCharacters.union(.symbols)),
    ]
    return rules.filter { password.rangeOfCharacter(from: $0.1) == nil }.map(\.0)
}
print(problems(in: "abc"), problems(in: "Ab1$"))
extension CharacterSet {
    static let hex = CharacterSet(charactersIn: "a"..."f").union(.decimalDigits)
    func contains(character: Character) -> Bool { character.unicodeScalars.allSatisfy(contains(_:)) }
}
print(
    "c0ffee!z".filter(CharacterSet.hex.contains(character:)),
    String("a-1 b".unicodeScalars.filter { CharacterSet.letters.contains($0) }))
let card = "4111111111111111"
print(
    stride(from: 0, to: card.count, by: 4).map { (card as NSString).substring(with: NSMakeRange($0, 4)) }.joined(
        separator: " "))
print(
    "  x ".trimmingCharacters(in: .whitespaces).isEmpty, "Straße".uppercased(), "ABC".localizedLowercase,
    "a\tb".components(separatedBy: .whitespaces))
print(
    "Hello World".replacingOccurrences(of: " ", with: "").localizedCaseInsensitiveContains("owo"),
    "1.2.10".compare("1.2.9", options: .numeric) == .orderedDescending)
print(
    "héllo".applyingTransform(.stripDiacritics, reverse: false) ?? "", "abc".data(using: .utf8)!.base64EncodedString())
var text = "one two"
if let range = text.range(of: "two") { text.replaceSubrange(range, with: "2") }
print(
    text, text.range(of: "ONE", options: [.caseInsensitive, .anchored]) != nil,
    "a.b.c".range(of: ".", options: .backwards).map { "a.b.c"[$0.upperBound...] } ?? "")
print("Москва 北京".applyingTransform(.toLatin, reverse: false) ?? "")
