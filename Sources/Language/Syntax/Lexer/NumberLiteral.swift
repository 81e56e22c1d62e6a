/// Reads the value of a number's token.
enum NumberLiteral {
    /// Nil if it is malformed. A whole number that is too large for `Int128` is given as a float.
    static func value(of bytes: UnsafeBufferPointer<UInt8>) -> ExpressionSyntax.Kind? {
        let underscore = UInt8(ascii: "_")
        let text =
            bytes.contains(underscore)
            ? String(decoding: bytes.filter { $0 != underscore }, as: UTF8.self)
            : String(decoding: bytes, as: UTF8.self)
        let radix = text.hasPrefix("0x") ? 16 : text.hasPrefix("0o") ? 8 : text.hasPrefix("0b") ? 2 : 10
        if let integer = Int128(radix == 10 ? text : String(text.dropFirst(2)), radix: radix) {
            return .integer(integer)
        }
        // `Double` reads Swift's decimal and hexadecimal forms, and the token's first digit rules out `nan` and `inf`.
        return Double(text).map { .float($0) }
    }
}
