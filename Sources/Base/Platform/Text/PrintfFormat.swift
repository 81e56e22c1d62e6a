internal import Glibc

/// One number's format for C's `printf`, such as `%#8.3e`. It is built from parts, so no user's text reaches C.
package struct PrintfFormat: Sendable {
    private let start: String
    private let capacity: Int

    /// - Parameter flags: Any but `-`, `+`, space, `0` and `#` are left out.
    package init(flags: some Sequence<Unicode.Scalar>, width: UInt8, precision: UInt8?) {
        let knownFlags = String.UnicodeScalarView(flags.filter("-+ 0#".unicodeScalars.contains))
        start = "%" + String(knownFlags) + (width > 0 ? String(width) : "") + (precision.map { ".\($0)" } ?? "")
        // The greatest `Double` has 309 digits before its point.
        let roomForSignAndDigits = 320
        capacity = Int(width) + Int(precision ?? 0) + roomForSignAndDigits
    }

    /// Nil unless the conversion is `x`, `X` or `o`.
    package func text(of integer: UInt64, conversion: Unicode.Scalar) -> String? {
        "xXo".unicodeScalars.contains(conversion) ? printed(integer, as: "ll\(conversion)") : nil
    }

    /// Nil unless the conversion is `e`, `f`, `g` or `a`, in either case.
    package func text(of number: Double, conversion: Unicode.Scalar) -> String? {
        "eEfFgGaA".unicodeScalars.contains(conversion) ? printed(number, as: String(conversion)) : nil
    }

    private func printed(_ value: some CVarArg, as conversion: String) -> String {
        var text = [CChar](repeating: 0, count: capacity)
        _ = withVaList([value]) { arguments in vsnprintf(&text, capacity, start + conversion, arguments) }
        return String(nullTerminated: text)
    }
}
