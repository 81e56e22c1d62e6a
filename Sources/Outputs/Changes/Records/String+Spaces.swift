extension String {
    /// No-break, thin and narrow no-break.
    private static let formatSpaces: Set<Unicode.Scalar> = ["\u{A0}", "\u{2009}", "\u{202F}"]

    /// This text with a plain space wherever a date or a number has a special one, as in `9:41 AM` and `a. m.`.
    /// ICU's releases disagree on which space that is, and a snapshot must pass with each of them.
    package var withPlainFormatSpaces: String {
        let scalars = Array(unicodeScalars)
        func belongsToFormat(_ index: Int) -> Bool {
            scalars.indices.contains(index) && (scalars[index].properties.numericType != nil || scalars[index] == ".")
        }
        let plain = scalars.indices.map { index -> Unicode.Scalar in
            let isFormatSpace =
                Self.formatSpaces.contains(scalars[index]) && (belongsToFormat(index - 1) || belongsToFormat(index + 1))
            return isFormatSpace ? " " : scalars[index]
        }
        return String(UnicodeScalarView(plain))
    }

    /// This text as it looks, with every kind of space as a plain one and nothing that is invisible.
    var asItLooks: String {
        let visible = unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
        return String(UnicodeScalarView(visible.map { $0.properties.isWhitespace ? " " : $0 }))
    }

    /// This text with `\u{A0}` and the like in place of each special space and invisible character.
    var revealingInvisibles: String {
        let pieces = unicodeScalars.map { scalar in
            let isInvisible =
                scalar != " " && (scalar.properties.isWhitespace || scalar.properties.isDefaultIgnorableCodePoint)
            return isInvisible ? "\\u{\(String(scalar.value, radix: 16, uppercase: true))}" : String(scalar)
        }
        return pieces.joined()
    }
}
