import FoundationEssentials
import StoryboxEvaluator

/// `NSNumber`, and the casts to it and from it.
enum BoxedNumbers: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let literals = ["Integer", "Float", "Boolean"].map { "ExpressibleBy\($0)Literal" }.joined(separator: ", ")
        let unboxed = IntegerType.allCases.map(\.rawValue) + ["Double", "Float", "Bool", "Decimal"]
        return [
            NativeDeclaration("class NSNumber: NSObject, \(literals)", source: number) {
                [.property("private var digits: String", \DecimalDigits.text)]
            },
            NativeDeclaration("class NSDecimalNumber: NSNumber", source: decimalNumber),
        ]
            + unboxed.map { name in
                NativeDeclaration("extension \(name)") {
                    [
                        NativeMember("private init?(bridging value: Any)", body: unbox),
                        NativeMember("init(truncating number: NSNumber) { self = \(truncation(to: name)) }"),
                    ]
                }
            }
    }

    private static func truncation(to type: String) -> String {
        switch type {
        case "Bool": "number.boolValue"
        case "Decimal": "number.decimalValue"
        case "Double", "Float": "Self(number.doubleValue)"
        default: "Self(truncatingIfNeeded: number.intValue)"
        }
    }

    /// It succeeds only if the type can hold the number exactly.
    private static func unbox(_ call: NativeCall) throws -> Value {
        let box = call.arguments[0]
        guard call.program.value(box, conformsTo: "NSNumber") else { return Value(optional: nil) }
        let digits = try DecimalDigits(box, using: call.converter).text
        let number = Double(digits) ?? .nan
        switch call.selfType {
        case .integer(let type):
            return Value(optional: (Int128(digits) ?? Int128(exactly: number)).flatMap(type.value(exactly:)))
        case .bool: return try call.result(number == 0 || number == 1 ? number == 1 : nil)
        case .double, .float: return .double(number)
        default: return try call.converter.property("decimalValue", of: box)
        }
    }

    private static let number = """
        private let boxed: Any

        init(value: Any) { boxed = value }
        convenience init(integerLiteral value: Int) { self.init(value: value) }
        convenience init(floatLiteral value: Double) { self.init(value: value) }
        convenience init(booleanLiteral value: Bool) { self.init(value: value) }
        private convenience init?(bridging value: Any) {
            guard value is any Numeric || type(of: value) == Bool.self else { return nil }
            self.init(value: value)
        }

        var doubleValue: Double { Double(digits) ?? .nan }
        var floatValue: Float { Float(doubleValue) }
        var decimalValue: Decimal { Decimal(string: digits) ?? .nan }
        var intValue: Int { Int(digits) ?? Int(exactly: doubleValue.rounded(.towardZero)) ?? 0 }
        var int32Value: Int32 { Int32(truncatingIfNeeded: intValue) }
        var int64Value: Int64 { Int64(intValue) }
        var uintValue: UInt { UInt(uint64Value) }
        var uint32Value: UInt32 { UInt32(truncatingIfNeeded: intValue) }
        var uint64Value: UInt64 { UInt64(digits) ?? UInt64(truncatingIfNeeded: intValue) }
        var boolValue: Bool { doubleValue != 0 }
        var stringValue: String { digits.hasSuffix(".0") ? String(digits.dropLast(2)) : digits }
        override var description: String { stringValue }
        override var hash: Int { stringValue.hashValue }

        func compare(_ other: NSNumber) -> ComparisonResult {
            ComparisonResult(ordering: doubleValue, other.doubleValue)
        }
        override func isEqual(_ other: Any?) -> Bool { (other as? NSNumber)?.stringValue == stringValue }
        """

    private static let decimalNumber = """
        typealias RoundingMode = Decimal.RoundingMode

        convenience init(decimal: Decimal) { self.init(value: decimal) }
        convenience init(string: String?) { self.init(value: Decimal(string: string ?? "") ?? Decimal.nan) }
        private convenience init?(bridging value: Any) {
            guard let decimal = value as? Decimal else { return nil }
            self.init(value: decimal)
        }

        static var zero: NSDecimalNumber { NSDecimalNumber(value: 0) }
        static var one: NSDecimalNumber { NSDecimalNumber(value: 1) }
        static var notANumber: NSDecimalNumber { NSDecimalNumber(decimal: .nan) }

        func adding(_ other: NSDecimalNumber) -> NSDecimalNumber { .init(decimal: decimalValue + other.decimalValue) }
        func subtracting(_ other: NSDecimalNumber) -> NSDecimalNumber {
            .init(decimal: decimalValue - other.decimalValue)
        }
        func multiplying(by other: NSDecimalNumber) -> NSDecimalNumber {
            .init(decimal: decimalValue * other.decimalValue)
        }
        func dividing(by other: NSDecimalNumber) -> NSDecimalNumber {
            .init(decimal: decimalValue / other.decimalValue)
        }
        """
}

/// A number of any type, in decimal digits. That is the one form that loses nothing of any of them.
struct DecimalDigits: ValueConvertible {
    let text: String

    init(_ value: Value, using converter: ValueConverter) throws {
        var number = value.unwrapped ?? value
        if case .pending = number {
            number = try converter.interpreter.convert(number, to: .double, at: converter.site)
        }
        if case .object = number { number = try converter.property("boxed", of: number) }
        if case .bool(let truth) = number { number = .int(truth ? 1 : 0) }
        guard number.number != nil || number.payload(as: Decimal.self) != nil else {
            throw number.mismatch(expected: "a number")
        }
        text = try converter.interpreter.description(of: number)
    }

    func value(using converter: ValueConverter) -> Value { (Decimal(string: text) ?? .nan).nativeValue }
}
