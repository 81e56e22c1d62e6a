// Strings count characters and compare by meaning, while their views show the encoding.
let composed = "caf\u{e9}"
let decomposed = "cafe\u{301}"
print(composed == decomposed, Set([composed, decomposed]).count, decomposed.count)
print(composed.unicodeScalars.count, decomposed.unicodeScalars.count, decomposed.utf8.count)
let family = "👨‍👩‍👧"
print(family.count, family.unicodeScalars.count, family.utf16.count, family.utf8.count)
print(Array("é€".utf8), "é€".unicodeScalars.map { String($0.value, radix: 16) })
func flag(_ code: String) -> String {
    var flag = ""
    for scalar in code.unicodeScalars {
        if let letter = UnicodeScalar(127_397 + scalar.value) { flag.unicodeScalars.append(letter) }
    }
    return flag
}
print(flag("NO"), flag("NO").count, UnicodeScalar(0xD800 as UInt32) == nil)
print(String(decoding: [72, 105], as: UTF8.self), "a😀".unicodeScalars.map(\.properties.isEmojiPresentation))
