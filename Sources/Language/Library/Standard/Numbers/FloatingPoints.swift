import StoryboxEvaluator

/// `Double` and `Float`. Their members are worked out as `Double`s, and the declared result type narrows them again.
enum FloatingPoints: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Double: BinaryFloatingPoint") { members(of: Double.self) },
            NativeDeclaration("struct Float: BinaryFloatingPoint") { members(of: Float.self) },
            NativeDeclaration("extension FloatingPoint") { arithmetic + tests },
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol FloatingPoint: SignedNumeric, Strideable, Hashable {}
                protocol BinaryFloatingPoint: FloatingPoint, ExpressibleByFloatLiteral, LosslessStringConvertible {}
                typealias Float32 = Float
                typealias Float64 = Double
                enum FloatingPointSign: Int { case plus, minus }
                enum FloatingPointRoundingRule {
                    case toNearestOrAwayFromZero, toNearestOrEven, up, down, towardZero, awayFromZero
                }

                extension FloatingPoint {
                    typealias Stride = Self

                    init() { self = 0 }
                    var description: String { "\\(self)" }
                    var sign: FloatingPointSign { self < 0 || 1 / self < 0 ? .minus : .plus }
                    mutating func round(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) {
                        self = rounded(rule)
                    }
                    init(signOf signed: Self, magnitudeOf other: Self) {
                        self = signed.sign == .minus ? -other.magnitude : other.magnitude
                    }
                    var debugDescription: String { description }
                    func distance(to other: Self) -> Self { other - self }
                    func advanced(by distance: Self) -> Self { self + distance }
                    func addingProduct(_ first: Self, _ second: Self) -> Self { self + first * second }
                    func isEqual(to other: Self) -> Bool { self == other }
                    func isLess(than other: Self) -> Bool { self < other }
                    func isLessThanOrEqualTo(_ other: Self) -> Bool { self <= other }
                    mutating func formSquareRoot() { self = squareRoot() }
                    mutating func formRemainder(dividingBy other: Self) { self = remainder(dividingBy: other) }
                    mutating func formTruncatingRemainder(dividingBy other: Self) {
                        self = truncatingRemainder(dividingBy: other)
                    }
                    static func minimum(_ x: Self, _ y: Self) -> Self { x <= y || y.isNaN ? x : y }
                    static func maximum(_ x: Self, _ y: Self) -> Self { x > y || y.isNaN ? x : y }
                }
                """)
        ]
    }

    /// Those that depend on the precision.
    private static func members<Number: BinaryFloatingPoint & LosslessStringConvertible & Sendable>(
        of type: Number.Type
    ) -> [NativeMember] {
        let constants: [(String, Number)] = [
            ("pi", .pi), ("infinity", .infinity), ("nan", .nan), ("ulpOfOne", .ulpOfOne),
            ("greatestFiniteMagnitude", .greatestFiniteMagnitude), ("leastNonzeroMagnitude", .leastNonzeroMagnitude),
            ("leastNormalMagnitude", .leastNormalMagnitude),
        ]
        let neighbors: [(String, (Number) -> Number)] = [
            ("ulp", \.ulp), ("nextUp", \.nextUp), ("nextDown", \.nextDown),
        ]
        return constants.map { name, value in NativeMember("static var \(name): Self") { _ in .double(Double(value)) } }
            + neighbors.map { name, neighbor in
                NativeMember("var \(name): Self") {
                    .double(Double(neighbor(Number(try $0.receiver(as: Double.self)))))
                }
            } + [
                NativeMember("init(_ source: some Numeric)") { .double(try $0.argument(0)) },
                NativeMember("init(floatLiteral value: Self)") { $0.arguments[0] },
                NativeMember("init(integerLiteral value: Self)") { $0.arguments[0] },
                NativeMember("init?(exactly source: some Numeric)") { call in
                    try call.result(Number(exactly: call.argument(0, as: Double.self)).map(Double.init))
                },
                NativeMember("init?(_ text: some StringProtocol)") { call in
                    try call.result(Number(call.argument(0, as: String.self)).map(Double.init))
                },
            ]
    }

    private static var arithmetic: [NativeMember] {
        [
            NativeMember("func rounded(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Self") { call in
                .double(
                    try call.receiver(as: Double.self).rounded(call.argument(0, as: FloatingPointRoundingRule.self)))
            },
            NativeMember("var magnitude: Self") { .double(try $0.receiver(as: Double.self).magnitude) },
            NativeMember("var exponent: Int") { .int(try $0.receiver(as: Double.self).exponent) },
            NativeMember("var significand: Self") { .double(try $0.receiver(as: Double.self).significand) },
            NativeMember("init(sign: FloatingPointSign, exponent: Int, significand: Self)") { call in
                let sign: FloatingPointSign = call.arguments[0].caseName == "minus" ? .minus : .plus
                return .double(try Double(sign: sign, exponent: call.argument(1), significand: call.argument(2)))
            },
            NativeMember("func squareRoot() -> Self") { .double(try $0.receiver(as: Double.self).squareRoot()) },
            NativeMember("func truncatingRemainder(dividingBy other: Self) -> Self") { call in
                .double(try call.receiver(as: Double.self).truncatingRemainder(dividingBy: call.argument(0)))
            },
            NativeMember("func remainder(dividingBy other: Self) -> Self") { call in
                .double(try call.receiver(as: Double.self).remainder(dividingBy: call.argument(0)))
            },
        ]
    }

    private static var tests: [NativeMember] {
        let tests: [(String, (Double) -> Bool)] = [
            ("isNaN", \.isNaN), ("isFinite", \.isFinite), ("isInfinite", \.isInfinite), ("isZero", \.isZero),
            ("isNormal", \.isNormal),
        ]
        return tests.map { name, test in NativeMember("var \(name): Bool") { .bool(test(try $0.receiver())) } }
    }
}

extension FloatingPointRoundingRule: NativeEnum {
    package static var nativeTypeName: String { "FloatingPointRoundingRule" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("toNearestOrAwayFromZero", .toNearestOrAwayFromZero), ("toNearestOrEven", .toNearestOrEven), ("up", .up),
            ("down", .down), ("towardZero", .towardZero), ("awayFromZero", .awayFromZero),
        ]
    }
}
