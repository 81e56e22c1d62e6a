// split drops empty parts unless asked, and joined puts them together again.
let line = ",a,,b c,"
print(line.split(separator: ","))
print(line.split(separator: ",", omittingEmptySubsequences: false))
print("k=v=w".split(separator: "=", maxSplits: 1))
print(line.split { $0 == "," || $0 == " " }, "one\ntwo\r\nthree".split(whereSeparator: \.isNewline))
print("a::b::c".split(separator: "::"), "".split(separator: ",").count)
let words = "the quick  fox".split(separator: " ")
print(words.reversed().joined(separator: "_"), words.map(\.count), type(of: words))
print([String]().joined(separator: ",").isEmpty, ["x"].joined(separator: ","), [["a"], ["b"]].joined().joined())
print([1, 2, 3].map(String.init).joined(separator: ", "))
print(["a", nil, "c"].compactMap { $0 }.joined(separator: " · "))
