import StoryboxEvaluator

/// The types of integer, and the protocols of all numbers.
enum Integers: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let types = IntegerType.allCases.map { type in
            NativeDeclaration(
                "struct \(type.rawValue): FixedWidthInteger, \(type.isSigned ? "Signed" : "Unsigned")Integer"
            ) {
                let magnitude = type.isSigned ? "U" + type.rawValue : type.rawValue
                return [NativeMember("typealias Stride = Int\ntypealias Magnitude = \(magnitude)")]
            }
        }
        return types + [NativeDeclaration("extension BinaryInteger") { initializers + properties + overflowing }]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol AdditiveArithmetic: Equatable {}
                protocol Numeric: AdditiveArithmetic, ExpressibleByIntegerLiteral {}
                protocol SignedNumeric: Numeric {}
                protocol BinaryInteger: Numeric, Hashable, Strideable, LosslessStringConvertible {}
                protocol FixedWidthInteger: BinaryInteger {}
                protocol SignedInteger: BinaryInteger, SignedNumeric {}
                protocol UnsignedInteger: BinaryInteger {}
                protocol Strideable: Comparable {
                    associatedtype Stride
                    func advanced(by distance: Stride) -> Self
                }

                extension AdditiveArithmetic where Self: ExpressibleByIntegerLiteral {
                    static var zero: Self { 0 }
                }

                extension SignedNumeric {
                    static prefix func - (operand: Self) -> Self { 0 - operand }
                    mutating func negate() { self = -self }
                }

                extension BinaryInteger {
                    init() { self = 0 }
                    init(ascii scalar: Unicode.Scalar) { self.init(scalar.value) }
                    var littleEndian: Self { self }
                    var bigEndian: Self { byteSwapped }
                    func distance(to other: Self) -> Int { Int(other) - Int(self) }
                    func advanced(by distance: Int) -> Self { Self(Int(self) + distance) }
                    func dividedReportingOverflow(by other: Self) -> (partialValue: Self, overflow: Bool) {
                        other == 0 || (Self.isSigned && self == .min && other == -1) ? (self, true) : (self / other, false)
                    }
                    var description: String { "\\(self)" }
                    var bitWidth: Int { Self.bitWidth }
                    func signum() -> Self { self < 0 ? -1 : self > 0 ? 1 : 0 }
                    func quotientAndRemainder(dividingBy divisor: Self) -> (quotient: Self, remainder: Self) {
                        (self / divisor, self % divisor)
                    }
                }
                """)
        ]
    }

    private static var initializers: [NativeMember] {
        [
            NativeMember("init(_ source: some BinaryInteger)") { call in
                guard let value = try call.integerType.value(exactly: call.integer(0)) else {
                    throw Interruption.fatal("Not enough bits to represent the passed value")
                }
                return value
            },
            NativeMember("init(_ source: some BinaryFloatingPoint)") { call in
                let whole = Int128(exactly: try call.argument(0, as: Double.self).rounded(.towardZero))
                guard let value = whole.flatMap(call.integerType.value(exactly:)) else {
                    throw Interruption.fatal("The number cannot be converted to \(call.selfType)")
                }
                return value
            },
            NativeMember("init?(_ text: some StringProtocol, radix: Int = 10)") { call in
                let number = try Int128(call.argument(0, as: String.self), radix: call.radix(1))
                return Value(optional: number.flatMap(call.integerType.value(exactly:)))
            },
            NativeMember("init?(exactly source: some Numeric)") { call in
                let number = try call.arguments[0].integer?.number ?? Int128(exactly: call.argument(0, as: Double.self))
                return Value(optional: number.flatMap(call.integerType.value(exactly:)))
            },
            NativeMember("init(clamping source: some BinaryInteger)") { call in
                let range = call.integerType.range
                return call.integerType.value(
                    truncating: min(max(try call.integer(0), range.lowerBound), range.upperBound))
            },
            NativeMember("init(integerLiteral value: Self)") { $0.arguments[0] },
        ]
            + ["truncatingIfNeeded", "bitPattern"].map { label in
                NativeMember("init(\(label) source: some BinaryInteger)") { call in
                    call.integerType.value(truncating: try call.integer(0))
                }
            }
    }

    private static var properties: [NativeMember] {
        [
            NativeMember("static var min: Self") { $0.integerType.value(truncating: $0.integerType.range.lowerBound) },
            NativeMember("static var max: Self") { $0.integerType.value(truncating: $0.integerType.range.upperBound) },
            NativeMember("static var bitWidth: Int") { .int($0.integerType.bitWidth) },
            NativeMember("static var isSigned: Bool") { .bool($0.integerType.isSigned) },
            NativeMember("func isMultiple(of other: Self) -> Bool") { call in
                .bool(try call.receiver.wholeNumber().isMultiple(of: call.integer(0)))
            },
            NativeMember("var magnitude: Self.Magnitude") { call in
                guard case .integer(let type) = call.resultType else { return call.receiver }
                return type.value(truncating: abs(try call.receiver.wholeNumber()))
            },
            NativeMember("var byteSwapped: Self") { call in
                let swapped = try call.bits().byteSwapped >> (UInt128.bitWidth - call.integerType.bitWidth)
                return call.integerType.value(truncating: Int128(swapped))
            },
            NativeMember("var nonzeroBitCount: Int") { .int(try $0.bits().nonzeroBitCount) },
            NativeMember("var trailingZeroBitCount: Int") {
                .int(min(try $0.bits().trailingZeroBitCount, $0.integerType.bitWidth))
            },
            NativeMember("var leadingZeroBitCount: Int") { call in
                .int(try call.bits().leadingZeroBitCount - (UInt128.bitWidth - call.integerType.bitWidth))
            },
        ]
    }

    private static var overflowing: [NativeMember] {
        let operations: [(String, (Int128, Int128) -> Int128)] = [
            ("addingReportingOverflow(_", (+)), ("subtractingReportingOverflow(_", (-)),
            ("multipliedReportingOverflow(by", (&*)),
        ]
        return operations.map { head, operation in
            NativeMember("func \(head) other: Self) -> (partialValue: Self, overflow: Bool)") { call in
                let exact = try operation(call.receiver.wholeNumber(), call.integer(0))
                return Value(tuple: [
                    call.integerType.value(truncating: exact), .bool(!call.integerType.range.contains(exact)),
                ])
            }
        }
    }
}

extension Value {
    func wholeNumber() throws -> Int128 {
        guard let number = unwrapped?.integer?.number else { throw mismatch(expected: "an integer") }
        return number
    }
}

extension NativeCall {
    fileprivate var integerType: IntegerType {
        if case .integer(let type) = selfType { type } else { .int }
    }

    func integer(_ index: Int) throws -> Int128 { try arguments[index].wholeNumber() }

    func radix(_ index: Int) throws -> Int {
        let radix: Int = try argument(index)
        guard (2...36).contains(radix) else { throw Interruption.fatal("Radix must be between 2 and 36") }
        return radix
    }

    fileprivate func bits() throws -> UInt128 {
        UInt128(truncatingIfNeeded: try receiver.wholeNumber()) & ((1 << integerType.bitWidth) - 1)
    }
}
