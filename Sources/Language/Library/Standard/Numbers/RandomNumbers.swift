import StoryboxEvaluator

/// The random numbers of one run of a program. They are the same in every run, so a picture never varies.
package final class FixedRandomness: InterpreterService, RandomNumberGenerator {
    private var state: UInt64 = 0

    package init() {}

    /// SplitMix64.
    package func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = state
        mixed = (mixed ^ (mixed >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }
}

enum RandomNumbers: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension BinaryInteger") {
                [
                    NativeMember("static func random(in range: Range<Self>) -> Self") {
                        try integer(isClosed: false, $0)
                    },
                    NativeMember("static func random(in range: ClosedRange<Self>) -> Self") {
                        try integer(isClosed: true, $0)
                    },
                ]
            },
            NativeDeclaration("extension FloatingPoint") {
                [
                    NativeMember("static func random(in range: ClosedRange<Self>) -> Self") { call in
                        let range: ClosedRange<Double> = try call.argument(0)
                        var generator = call.interpreter.service(FixedRandomness.self)
                        let share = Double.random(in: 0..<1, using: &generator)
                        return .double(range.lowerBound + share * (range.upperBound - range.lowerBound))
                    }
                ]
            },
            NativeDeclaration("extension Sequence") {
                [
                    NativeMember("func shuffled() -> [Element]") { call in
                        var generator = call.interpreter.service(FixedRandomness.self)
                        return call.array(try call.elements().shuffled(using: &generator))
                    },
                    NativeMember(
                        """
                        func randomElement() -> Element? { shuffled().first }
                        mutating func shuffle() { self = shuffled() }
                        """),
                ]
            },
        ]
    }

    static var globals: [NativeMember] {
        [NativeMember("extension Bool { static func random() -> Bool { Int.random(in: 0...1) == 1 } }")]
    }

    private static func integer(isClosed: Bool, _ call: NativeCall) throws -> Value {
        guard let bounds = try call.arguments[0].aggregate?.elements.map({ try $0.wholeNumber() }), bounds.count == 2,
            case .integer(let type) = call.selfType
        else { throw call.arguments[0].mismatch(expected: "a range") }
        let last = isClosed ? bounds[1] : bounds[1] - 1
        guard bounds[0] <= last else { throw Interruption.fatal("Can't get random value with an empty range") }
        var generator = call.interpreter.service(FixedRandomness.self)
        return type.value(truncating: Int128.random(in: bounds[0]...last, using: &generator))
    }
}
