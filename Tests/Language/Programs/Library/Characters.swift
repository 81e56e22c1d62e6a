// A character says what kind it is, and converts to and from numbers.
for character in "aÉ7 \n½$!" {
    let kinds = [
        (character.isLetter, "letter"), (character.isUppercase, "upper"), (character.isNumber, "number"),
        (character.isWhitespace, "space"), (character.isNewline, "newline"), (character.isPunctuation, "punctuation"),
        (character.isCurrencySymbol, "currency"), (character.isHexDigit, "hex"), (character.isASCII, "ascii"),
    ]
    print(character.debugDescription, kinds.filter(\.0).map(\.1))
}
let letter: Character = "c"
print(letter.asciiValue as Any, letter.hexDigitValue as Any, Character("7").wholeNumberValue as Any)
print(letter.uppercased(), type(of: letter.uppercased()), letter < "d", String(letter) + "at")
print((0..<3).map { Character(UnicodeScalar(UInt8(65 + $0))) }, UInt8(ascii: "a"))
let vowels: Set<Character> = ["a", "e", "i", "o", "u"]
print(String("education".map { vowels.contains($0) ? "*" : $0 }))
