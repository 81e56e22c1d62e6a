// Foundation trims, replaces, pads, capitalises and separates strings.
import Foundation

let input = "  hello, wide wORLD \n"
let text = input.trimmingCharacters(in: .whitespacesAndNewlines)
print(text, input.trimmingCharacters(in: .whitespaces).debugDescription, text.capitalized)
print(text.replacingOccurrences(of: "l", with: "L"), text.replacingOccurrences(of: "", with: "x"))
print(text.replacingOccurrences(of: "world", with: "web", options: .caseInsensitive))
print("a1b22".replacingOccurrences(of: "([0-9]+)", with: "<$1>", options: .regularExpression))
print(",a,,b".components(separatedBy: ","), "".components(separatedBy: ","), text.components(separatedBy: ", "))
print("a b\nc".components(separatedBy: .newlines), "a  b".components(separatedBy: .whitespaces))
print("ab".padding(toLength: 5, withPad: ".", startingAt: 0), text.padding(toLength: 3, withPad: " ", startingAt: 0))
print("Crème Brûlée".folding(options: [.diacriticInsensitive, .caseInsensitive], locale: nil), text.appending("!"))
print(NSString(string: "/a/photo.png").lastPathComponent, NSString(string: "photo.png").deletingPathExtension)
