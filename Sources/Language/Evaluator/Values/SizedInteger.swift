/// One of Swift's types of integer.
package enum IntegerType: String, CaseIterable, Sendable {
    case int = "Int"
    case int8 = "Int8"
    case int16 = "Int16"
    case int32 = "Int32"
    case int64 = "Int64"
    case uint = "UInt"
    case uint8 = "UInt8"
    case uint16 = "UInt16"
    case uint32 = "UInt32"
    case uint64 = "UInt64"

    package var isSigned: Bool {
        switch self {
        case .int, .int8, .int16, .int32, .int64: true
        default: false
        }
    }

    package var bitWidth: Int {
        switch self {
        case .int8, .uint8: 8
        case .int16, .uint16: 16
        case .int32, .uint32: 32
        default: 64
        }
    }

    package var range: ClosedRange<Int128> {
        let count: Int128 = 1 << bitWidth
        return isSigned ? -(count / 2)...(count / 2 - 1) : 0...(count - 1)
    }

    /// Nil if the number does not fit.
    package func value(exactly number: Int128) -> Value? {
        range.contains(number) ? value(truncating: number) : nil
    }

    /// Keeps as many of the low bits as fit.
    package func value(truncating number: Int128) -> Value {
        guard self != .int else { return .int(Int(truncatingIfNeeded: number)) }
        return .sizedInteger(SizedInteger(bits: UInt64(truncatingIfNeeded: number), type: self))
    }
}

/// An integer of any type but `Int`.
package struct SizedInteger {
    /// Those beyond the type's width mean nothing.
    fileprivate let bits: UInt64
    package let type: IntegerType

    package var number: Int128 {
        let unusedBits = Int128.bitWidth - type.bitWidth
        let raised = UInt128(bits) << unusedBits
        return type.isSigned ? Int128(truncatingIfNeeded: raised) >> unusedBits : Int128(raised >> unusedBits)
    }
}

extension Value {
    /// An integer of any type.
    package var integer: (number: Int128, type: IntegerType)? {
        switch self {
        case .int(let number): (Int128(number), .int)
        case .sizedInteger(let integer): (integer.number, integer.type)
        default: nil
        }
    }

    /// A number of any type.
    package var number: Double? {
        switch self {
        case .double(let number): number
        case .float(let number): Double(number)
        case .int(let number): Double(number)
        case .sizedInteger(let integer):
            integer.type.isSigned ? Double(Int64(integer.number)) : Double(UInt64(integer.number))
        default: nil
        }
    }

    /// A string, a substring, a character or a Unicode scalar.
    package var text: String? {
        switch self {
        case .string(let string): string
        case .character(let character): String(character)
        case .native(let native) where native.typeName == "Substring" || native.typeName == "NSString":
            (native.payload as? Substring).map(String.init)
        case .native(let native) where native.typeName == "Unicode.Scalar":
            (native.payload as? Unicode.Scalar).map(String.init)
        default: nil
        }
    }
}
