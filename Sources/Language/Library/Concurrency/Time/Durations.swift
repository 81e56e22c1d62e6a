import StoryboxEvaluator

extension Duration: NativeRepresentable {
    package static var nativeTypeName: String { "Duration" }
}

/// `Duration`. Its arithmetic is checked here, since Swift's own would crash the evaluator when it overflows.
enum Durations: LibraryPart {
    private static let attosecondsInSecond: Int128 = 1_000_000_000_000_000_000

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Duration: Hashable, Comparable, AdditiveArithmetic, CustomStringConvertible") {
                units + arithmetic + parts
            }
        ]
    }

    private static var units: [NativeMember] {
        let countsInSecond = [
            ("seconds", 1), ("milliseconds", 1_000), ("microseconds", 1_000_000), ("nanoseconds", 1_000_000_000),
        ]
        return countsInSecond.map { name, count in
            NativeMember("static func \(name)<Count>(_ count: Count) -> Duration") { call in
                try duration(attosecondsInSecond / Int128(count), times: call.arguments[0], in: call)
            }
        }
    }

    private static var arithmetic: [NativeMember] {
        [
            NativeMember("static func + (lhs: Duration, rhs: Duration) -> Duration") { call in
                try duration(attoseconds(call.argument(0)) + attoseconds(call.argument(1)))
            },
            NativeMember("static func - (lhs: Duration, rhs: Duration) -> Duration") { call in
                try duration(attoseconds(call.argument(0)) - attoseconds(call.argument(1)))
            },
            NativeMember("static func * <Factor>(lhs: Duration, rhs: Factor) -> Duration") { call in
                try duration(attoseconds(call.argument(0)), times: call.arguments[1], in: call)
            },
            NativeMember("static func / (lhs: Duration, rhs: Int) -> Duration") { call in
                let divisor: Int = try call.argument(1)
                guard divisor != 0 else { throw Interruption.fatal("Division by zero") }
                return try duration(attoseconds(call.argument(0)) / Int128(divisor))
            },
            NativeMember("static func / (lhs: Duration, rhs: Double) -> Duration") { call in
                try duration(Int128(exactly: (Double(attoseconds(call.argument(0))) / call.argument(1)).rounded()))
            },
            NativeMember("static func / (lhs: Duration, rhs: Duration) -> Double") { call in
                .double(try call.argument(0, as: Duration.self) / call.argument(1, as: Duration.self))
            },
        ]
    }

    private static var parts: [NativeMember] {
        [
            NativeMember("init(secondsComponent: Int64, attosecondsComponent: Int64)") { call in
                let seconds = Int128(try call.argument(0, as: Int.self))
                return try duration(seconds * attosecondsInSecond + Int128(call.argument(1, as: Int.self)))
            },
            NativeMember("var components: (seconds: Int64, attoseconds: Int64)") { call in
                let components = try call.receiver(as: Duration.self).components
                return Value(tuple: [.int(Int(components.seconds)), .int(Int(components.attoseconds))])
            },
            NativeMember(
                """
                static var zero: Duration { .seconds(0) }
                var description: String { "\\(self)" }
                """),
        ]
    }

    private static func attoseconds(_ duration: Duration) -> Int128 {
        Int128(duration.components.seconds) * attosecondsInSecond + Int128(duration.components.attoseconds)
    }

    private static func duration(_ attoseconds: Int128, times factor: Value, in call: NativeCall) throws -> Value {
        let number = try call.converter.unwrap(factor, as: Double.self)
        let wholeFactor = factor.integer?.number ?? Int128(exactly: number.rounded(.towardZero))
        guard let wholeFactor else { return try duration(nil) }
        let (whole, overflow) = attoseconds.multipliedReportingOverflow(by: wholeFactor)
        guard !overflow, whole.magnitude < Int128.max.magnitude / 2 else { return try duration(nil) }
        // The whole part is multiplied apart, so that it stays exact.
        let fraction = Double(attoseconds) * number.truncatingRemainder(dividingBy: 1)
        return try duration(Int128(exactly: fraction.rounded()).map { whole + $0 })
    }

    /// Traps for nil, and for a duration whose seconds do not fit its `components`.
    private static func duration(_ attoseconds: Int128?) throws -> Value {
        guard let attoseconds, let seconds = Int64(exactly: attoseconds / attosecondsInSecond) else {
            throw Interruption.trap(.overflow)
        }
        let rest = Int64(attoseconds % attosecondsInSecond)
        return Duration(secondsComponent: seconds, attosecondsComponent: rest).nativeValue
    }
}
