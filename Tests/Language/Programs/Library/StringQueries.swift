// Strings are searched, compared and changed in case without Foundation.
let title = "Straße in Köln"
print(title.count, title.isEmpty, title.uppercased(), title.lowercased())
print(title.hasPrefix("Str"), title.hasSuffix("köln"), title.hasPrefix(""), title.starts(with: "S"))
print(title.contains("ß"), title.contains(" in "), title.contains { $0.isNumber }, title.allSatisfy(\.isLetter))
print(title.first as Any, title.last as Any, "".first as Any)
print(title.filter(\.isUppercase), title.map { $0 }.prefix(2), title.count { $0 == "n" })
print("apple" < "banana", "Zebra" < "apple", "a" < "ab", "10" < "9", max("pear", "peach"))
print(title.ranges(of: "n").map { title.distance(from: title.startIndex, to: $0.lowerBound) })
let name = "ada lovelace"
print(name.prefix(1).uppercased() + name.dropFirst())
print(name.split(separator: " ").compactMap(\.first).map(String.init).joined().uppercased())
