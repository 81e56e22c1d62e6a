// Character sets are made, combined and inverted, then filter, trim and split.
import Foundation

let phone = "+1 (555) 010-99"
print(phone.components(separatedBy: CharacterSet.decimalDigits.inverted).joined())
print("##tag!#".trimmingCharacters(in: CharacterSet(charactersIn: "#!")))
print("...wait, what?!".trimmingCharacters(in: .punctuationCharacters))
var allowed = CharacterSet.alphanumerics
allowed.insert(charactersIn: "_-")
allowed.remove("0")
func isValid(_ name: String) -> Bool { name.unicodeScalars.allSatisfy(allowed.contains) }
print(["élan_1", "a b", "r0"].map(isValid), CharacterSet.alphanumerics.contains("0"))
print("abc".rangeOfCharacter(from: .uppercaseLetters) == nil, "aBc".rangeOfCharacter(from: .uppercaseLetters) == nil)
let separators = CharacterSet.whitespaces.union(CharacterSet(charactersIn: ";"))
print("a;b c".components(separatedBy: separators), CharacterSet(charactersIn: "123").isSubset(of: .decimalDigits))
