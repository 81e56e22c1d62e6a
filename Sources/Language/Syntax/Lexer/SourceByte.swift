/// A byte of Swift source. It can be written as a character, so that the lexer can say `case "{"`.
struct SourceByte: Equatable, ExpressibleByUnicodeScalarLiteral {
    let value: UInt8

    init(_ value: UInt8) {
        self.value = value
    }

    init(unicodeScalarLiteral scalar: Unicode.Scalar) {
        value = UInt8(truncatingIfNeeded: scalar.value)
    }

    var isASCII: Bool { value < 0x80 }
    var isDigit: Bool { value &- 0x30 < 10 }
    var isHexDigit: Bool { isDigit || (value | 0x20) &- 0x61 < 6 }
    var isLetter: Bool { (value | 0x20) &- 0x61 < 26 }
    var isASCIIWord: Bool { isLetter || isDigit || self == "_" || self == "$" }
    var isSpaceOrTab: Bool { self == " " || self == "\t" }
    var isNewline: Bool { self == "\n" || self == "\r" }
    /// Control characters count too, and so does the zero that the lexer reads outside the source.
    var isBlank: Bool { value <= 0x20 }

    /// The period is left out, since only an operator that starts with one can hold one.
    var isASCIIOperator: Bool {
        switch self {
        case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
        default: false
        }
    }
}

extension Unicode.Scalar {
    /// Whether it is one of the characters beyond ASCII that start an operator, such as `×` or `≈`.
    var startsOperator: Bool {
        switch value {
        case 0xA1...0xA7, 0xA9, 0xAB, 0xAC, 0xAE, 0xB0, 0xB1, 0xB6, 0xBB, 0xBF, 0xD7, 0xF7, 0x2016, 0x2017,
            0x2020...0x2027, 0x2030...0x203E, 0x2041...0x2053, 0x2055...0x205E, 0x2190...0x23FF, 0x2500...0x2775,
            0x2794...0x2BFF, 0x2E00...0x2E7F, 0x3001...0x3003, 0x3008...0x3020, 0x3030:
            true
        default: false
        }
    }

    /// Combining marks and variation selectors can follow the first character of an operator.
    var continuesOperator: Bool {
        switch value {
        case 0x300...0x36F, 0x1DC0...0x1DFF, 0x20D0...0x20FF, 0xFE00...0xFE0F, 0xFE20...0xFE2F, 0xE0100...0xE01EF: true
        default: startsOperator
        }
    }

    /// A no-break space or a byte order mark.
    var isInvisibleSpace: Bool { value == 0xA0 || value == 0xFEFF }

    /// Whether a character beyond ASCII can be in a name. Curly quotes are the commonest of those that cannot.
    var isInWord: Bool { !startsOperator && !isInvisibleSpace && !(0x2018...0x201F).contains(value) }
}
