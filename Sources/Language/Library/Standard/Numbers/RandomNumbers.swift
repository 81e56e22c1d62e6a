import StoryboxEvaluator

/// Swift's own algorithms draw the numbers, so a program's seeded generator gives what it gives when compiled.
enum RandomNumbers: LibraryPart {
    private static let generator = "using generator: inout some RandomNumberGenerator"

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct SystemRandomNumberGenerator: RandomNumberGenerator") {
                [
                    NativeMember("init()") { _ in .native(NativeValue((), typeName: "SystemRandomNumberGenerator")) },
                    NativeMember("func next() -> UInt64") { call in
                        IntegerType.uint64.value(
                            truncating: Int128(call.interpreter.service(FixedRandomness.self).next()))
                    },
                ]
            },
            NativeDeclaration("extension BinaryInteger") { ranges(drawing: integer) },
            NativeDeclaration("extension FloatingPoint") { ranges(drawing: fraction) },
            NativeDeclaration("extension Sequence") {
                ["", generator].map { parameter in
                    NativeMember("func shuffled(\(parameter)) -> [Element]") { call in
                        let elements = try call.elements()
                        return call.array(try call.drawing(from: 0) { elements.shuffled(using: &$0) })
                    }
                }
            },
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember("func drand48() -> Double") { call in
                var generator = call.interpreter.service(FixedRandomness.self)
                return .double(Double.random(in: 0..<1, using: &generator))
            },
            NativeMember(
                """
                protocol RandomNumberGenerator { mutating func next() -> UInt64 }

                extension Bool {
                    static func random() -> Bool { Int.random(in: 0...1) == 1 }
                    static func random(\(generator)) -> Bool { (generator.next() >> 17) & 1 == 0 }
                }

                extension Collection {
                    func randomElement() -> Element? {
                        var generator = SystemRandomNumberGenerator()
                        return randomElement(using: &generator)
                    }

                    func randomElement(\(generator)) -> Element? {
                        guard !isEmpty else { return nil }
                        return .some(self[index(startIndex, offsetBy: Int.random(in: 0..<count, using: &generator))])
                    }
                }

                extension MutableCollection {
                    mutating func shuffle() { _assign(shuffled()) }
                    mutating func shuffle(\(generator)) { _assign(shuffled(using: &generator)) }
                }
                """),
        ]
    }

    private static var emptyRange: Interruption { .fatal("Can't get random value with an empty range") }

    /// `random(in:)` for both kinds of range, with and without a generator.
    private static func ranges(drawing draw: @escaping (_ isClosed: Bool, NativeCall) throws -> Value) -> [NativeMember]
    {
        ["Range", "ClosedRange"].flatMap { range in
            ["", ", " + generator].map { parameter in
                NativeMember("static func random(in range: \(range)<Self>\(parameter)) -> Self") {
                    try draw(range == "ClosedRange", $0)
                }
            }
        }
    }

    private static func integer(isClosed: Bool, _ call: NativeCall) throws -> Value {
        guard let bounds = try call.arguments[0].aggregate?.elements.map({ try $0.wholeNumber() }), bounds.count == 2,
            case .integer(let type) = call.selfType
        else { throw call.arguments[0].mismatch(expected: "a range") }
        let span = bounds[1] - bounds[0] - (isClosed ? 0 : 1)
        guard span >= 0 else { throw emptyRange }
        func offset<Magnitude: FixedWidthInteger>(as magnitude: Magnitude.Type) throws -> Int128 {
            try call.drawing(from: 1) { Int128(Magnitude.random(in: 0...Magnitude(clamping: span), using: &$0)) }
        }

        let drawn =
            switch type.bitWidth {
            case 8: try offset(as: UInt8.self)
            case 16: try offset(as: UInt16.self)
            case 32: try offset(as: UInt32.self)
            default: try offset(as: UInt64.self)
            }
        return type.value(truncating: bounds[0] + drawn)
    }

    private static func fraction(isClosed: Bool, _ call: NativeCall) throws -> Value {
        let range: ClosedRange<Double> = try call.argument(0)
        let width = range.upperBound - range.lowerBound
        guard width.isFinite, isClosed || width > 0 else { throw emptyRange }
        return .double(
            try call.drawing(from: 1) { generator in
                isClosed
                    ? Double.random(in: range, using: &generator)
                    : Double.random(in: range.lowerBound..<range.upperBound, using: &generator)
            })
    }
}

/// The generator among a call's arguments, or else the fixed one.
private struct ArgumentGenerator: RandomNumberGenerator {
    let call: NativeCall
    let index: Int
    /// `next()` cannot throw, so an error waits here while the fixed generator lets the algorithm finish.
    var failure: (any Error)?

    mutating func next() -> UInt64 {
        if index < call.arguments.count, failure == nil {
            var generator = call.arguments[index]
            do {
                let number = try call.interpreter.call("next", changing: &generator, at: call.site).wholeNumber()
                call.arguments[index] = generator
                return UInt64(truncatingIfNeeded: number)
            } catch {
                failure = error
            }
        }
        return call.interpreter.service(FixedRandomness.self).next()
    }
}

extension NativeCall {
    fileprivate func drawing<Result>(from index: Int, _ draw: (inout ArgumentGenerator) -> Result) throws -> Result {
        var generator = ArgumentGenerator(call: self, index: index)
        let result = draw(&generator)
        if let failure = generator.failure { throw failure }
        return result
    }
}
