import StoryboxEvaluator

/// The standard library's functions that belong to no type.
enum GlobalFunctions: LibraryPart {
    static var globals: [NativeMember] { printing + checks + comparing + others }

    private static var printing: [NativeMember] {
        [("print", false), ("debugPrint", true)].flatMap { name, isDebug in
            ["", ", to output: inout some TextOutputStream"].map { output in
                NativeMember(
                    "func \(name)(_ items: Any..., separator: String = \" \", terminator: String = \"\\n\"\(output))"
                ) {
                    try print($0, isDebug: isDebug)
                }
            }
        }
    }

    private static func print(_ call: NativeCall, isDebug: Bool) throws -> Value {
        let interpreter = call.interpreter
        let texts = try call.elements(of: call.arguments[0]).map(
            isDebug ? interpreter.debugDescription : interpreter.description)
        let separator: String = try call.argument(1)
        let pieces = try texts.flatMap { [separator, $0] }.dropFirst() + [call.argument(2)]
        guard var output = call.arguments.dropFirst(3).first else {
            try interpreter.budget.reserve(pieces.reduce(0) { $0 + $1.utf8.count }, bytesEach: 1)
            interpreter.service(Surroundings.self).write(pieces.joined())
            return .void
        }
        for piece in pieces { try interpreter.call("write", changing: &output, [(nil, .string(piece))], at: call.site) }
        call.arguments[3] = output
        return .void
    }

    private static var checks: [NativeMember] {
        let message = "_ message: @autoclosure () -> String = \"\", file: String = \"\", line: UInt = 0"
        func trap(_ name: String, messageAt index: Int, in call: NativeCall) throws -> Interruption {
            let text = try call.interpreter.description(of: call.callArgument(index))
            return .fatal(text.isEmpty ? "\(name) was reached" : text)
        }

        // Assertions are for the app's developers, and do not stop the picture that its users would see.
        let assertions = NativeMember(
            """
            func assert(_ condition: @autoclosure () -> Bool, \(message)) {}
            func assertionFailure(\(message)) {}
            """)
        let precondition = NativeMember("func precondition(_ condition: Bool, \(message))") { call in
            guard case .bool(false) = call.arguments[0] else { return .void }
            throw try trap("a failed precondition", messageAt: 1, in: call)
        }
        return [assertions, precondition]
            + ["fatalError", "preconditionFailure"].map { name in
                NativeMember("func \(name)(\(message)) -> Never") { call in throw try trap(name, messageAt: 0, in: call)
                }
            }
    }

    private static var comparing: [NativeMember] {
        [("min", false), ("max", true)].map { name, isGreatest in
            NativeMember("func \(name)<T>(_ x: T, _ y: T, _ rest: T...) -> T") { call in
                let values = try call.arguments.prefix(2) + call.elements(of: call.arguments[2])
                if let unknown = values.lazy.compactMap(\.unknown).first { throw Interruption.unknown(unknown) }
                return try values.dropFirst().reduce(values[0]) { best, next in
                    try call.isLess(next, best) != isGreatest ? next : best
                }
            }
        }
    }

    private static var others: [NativeMember] {
        [
            NativeMember("func type<T>(of value: T) -> _") { call in
                if let unknown = call.arguments[0].unknown { throw Interruption.unknown(unknown) }
                return .type(call.program.type(of: call.arguments[0]))
            },
            NativeMember("func withObservationTracking<T>(_ apply: () -> T, onChange: () -> Void) -> T") { call in
                try call.interpreter.trackingObservation(onChange: call.arguments[1]) { try call.callArgument(0) }
            },
            NativeMember(
                """
                protocol TextOutputStream { mutating func write(_ string: String) }
                func abs<T>(_ x: T) -> T { x <= 0 ? 0 - x : x }
                func swap<T>(_ a: inout T, _ b: inout T) { (a, b) = (b, a) }
                func exchange<T>(_ item: inout T, with newValue: T) -> T {
                    defer { item = newValue }
                    return item
                }
                func numericCast<T, U>(_ x: T) -> U { U(x) }
                func withExtendedLifetime<T, R>(_ value: T, _ body: () throws -> R) -> R { try body() }
                func withoutActuallyEscaping<F, R>(_ closure: F, do body: (F) throws -> R) -> R { try body(closure) }
                func withExtendedLifetime<T, R>(_ value: T, _ body: (T) throws -> R) -> R { try body(value) }
                func autoreleasepool<R>(invoking body: () throws -> R) -> R { try body() }
                """),
        ]
    }
}
