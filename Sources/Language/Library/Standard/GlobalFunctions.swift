import StoryboxEvaluator

/// The standard library's functions that belong to no type.
enum GlobalFunctions: LibraryPart {
    static var globals: [NativeMember] { printing + checks + comparing + others }

    private static var printing: [NativeMember] {
        [("print", false), ("debugPrint", true)].map { name, isDebug in
            NativeMember("func \(name)(_ items: Any..., separator: String = \" \", terminator: String = \"\\n\")") {
                call in
                let interpreter = call.interpreter
                let texts = try call.elements(of: call.arguments[0]).map(
                    isDebug ? interpreter.debugDescription : interpreter.description)
                let line =
                    try texts.joined(separator: call.argument(1, as: String.self)) + call.argument(2, as: String.self)
                interpreter.service(Surroundings.self).write(line)
                return .void
            }
        }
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
            NativeMember("func type<T>(of value: T) -> Any") { call in .type(call.program.type(of: call.arguments[0]))
            },
            NativeMember(
                """
                func abs<T>(_ x: T) -> T { x < 0 ? -x : x }
                func swap<T>(_ a: inout T, _ b: inout T) { (a, b) = (b, a) }
                func numericCast<T, U>(_ x: T) -> U { U(x) }
                func withExtendedLifetime<T, R>(_ value: T, _ body: () throws -> R) -> R { try body() }
                func withoutActuallyEscaping<F, R>(_ closure: F, do body: (F) throws -> R) -> R { try body(closure) }
                func withObservationTracking<T>(_ apply: () -> T, onChange: () -> Void) -> T { apply() }
                func repeatElement<T>(_ element: T, count: Int) -> [T] { Array(repeating: element, count: count) }
                """),
        ]
    }
}
