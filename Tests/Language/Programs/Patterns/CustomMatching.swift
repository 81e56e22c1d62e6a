// An overload of `~=` gives an expression pattern its meaning.
struct Prefix {
    let text: String
    static func ~= (pattern: Prefix, value: String) -> Bool { value.hasPrefix(pattern.text) }
}
func ~= <Value>(test: (Value) -> Bool, value: Value) -> Bool { test(value) }
func isEven(_ number: Int) -> Bool { number.isMultiple(of: 2) }
let reserved = "admin"
for name in ["admin", "adam", "bo"] {
    switch name {
    case reserved: print("reserved")
    case Prefix(text: "ad"): print("starts with ad")
    default: print("free")
    }
}
for number in [2, 3, 11] {
    switch number {
    case isEven: print("even")
    case 1 + 2: print("three")
    case let other: print("other", other)
    }
}
