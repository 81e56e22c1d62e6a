import StoryboxSupport

/// What ends an evaluation before it has a value.
package enum Interruption: Error, @unchecked Sendable {
    /// The program's own `throw`.
    case thrown(Value)
    case trap(Trap)
    /// An optional chain has met nil. The chain catches it.
    case endOfChain
    /// A native member was given an unknown that it cannot work with. Its call then gives an unknown.
    case unknown(UnknownValue)
    /// A native member was given a value of the wrong kind. Its call then gives an unknown.
    case mismatch(expected: String)
    /// The task is waiting for something that will never happen, and is being unwound.
    case abandoned

    package static func trap(_ reason: TrapReason) -> Interruption { .trap(Trap(reason)) }

    /// A trap with Swift's own wording, such as "Index out of range".
    package static func fatal(_ message: String) -> Interruption { .trap(.fatal(message)) }
}

extension Error {
    /// Whether it is the program's own `throw`, which the program may catch.
    var isThrownByProgram: Bool {
        if case .thrown = self as? Interruption { true } else { false }
    }
}

/// A fault that would have crashed or hung the app.
package struct Trap: Error, Sendable {
    package let reason: TrapReason
    /// The innermost place in the program's own code that it has passed.
    package var location: SourceLocation?

    package init(_ reason: TrapReason, at location: SourceLocation? = nil) {
        self.reason = reason
        self.location = location
    }

    /// Whether trying again would only use up the budget again.
    package var isRunaway: Bool {
        switch reason {
        case .tooManySteps, .tooDeep, .tooMuchMemory: true
        default: false
        }
    }
}

/// What went wrong in a trap.
package enum TrapReason: Problem {
    case fatal(String)
    case unwrappedNil
    case uninitialized
    case overflow
    case uncaught(error: String)
    case syntax(Diagnostic)
    /// Code that the compiler would refuse, or that the evaluator has misread.
    case unsupported(String)
    case tooManySteps, tooDeep, tooMuchMemory

    package var message: String {
        switch self {
        case .fatal(let message): String(message.prefix(200))
        case .unwrappedNil: "unexpectedly found nil while unwrapping an optional"
        case .uninitialized: "a variable is used before it is initialised"
        case .overflow: "arithmetic overflow"
        case .uncaught(let error): "nothing caught the error \(error.prefix(200))"
        case .syntax(let error): "syntax error: \(error.message)"
        case .unsupported(let what): "Storybox cannot evaluate this: \(what)"
        case .tooManySteps: "the code ran for too long; is there a loop that does not end?"
        case .tooDeep: "calls are nested too deeply; is there a recursion that does not end?"
        case .tooMuchMemory: "the code needs too much memory"
        }
    }
}
