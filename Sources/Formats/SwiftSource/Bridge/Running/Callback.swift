import StoryboxEvaluator
import StoryboxStory
import StoryboxSupport
import StoryboxUI

/// An evaluated closure, as compiled code calls it.
struct Callback {
    private let function: Value
    private let converter: ValueConverter

    init(_ function: Value, converter: ValueConverter) {
        self.function = function.unwrapped ?? function
        self.converter = converter
    }

    /// Runs an action.
    @MainActor
    func perform(_ arguments: [any ValueConvertible]) {
        converter.perform { _ = try call(arguments) }
    }

    func result(_ arguments: [any ValueConvertible]) -> EvaluatedValue {
        converter.valueOrUnknown { try call(arguments) }
    }

    /// What layout or a bar asks of the code. That may be after the views are built, so it reports its own guesses.
    @MainActor
    func result<Plain: CallbackResult>(_ arguments: [any ValueConvertible]) -> Plain {
        converter.answering(orElse: .afterFailure) { try converter.fresh.unwrapping(call(arguments)) }
    }

    @MainActor
    func result(_ arguments: [any ValueConvertible]) -> BridgedView {
        guard converter.evaluationGuard.isCalledByEvaluatedCode else {
            // A row of a `ForEach`, say. Like a body, it can fail by itself.
            return BridgedView(named: nil, using: converter) { _ in try call(arguments) }
        }
        return (try? converter.guarded { try converter.unwrap(call(arguments)) }) ?? .nothing
    }

    private func call(_ arguments: [any ValueConvertible]) throws -> Value {
        try converter.interpreter.call(function, arguments.map { try $0.value(using: converter) }, at: converter.site)
    }
}

extension ValueConverter {
    /// Runs code that answers an event, and then the tasks that it has started.
    @MainActor
    package func perform(_ action: () throws -> Void) {
        guard !evaluationGuard.isCalledByEvaluatedCode else {
            try? guarded(action)
            return
        }
        interpreter.service(StoryEffects.self).run(using: self, action)
    }

    /// What some code gives, or else `fallback`. The story's build is told of its guesses, and of a trap.
    @MainActor
    func answering<Answer>(orElse fallback: Answer, _ body: () throws -> Answer) -> Answer {
        let (outcome, guesses) = interpreter.collectingGuesses { Result { () throws(Trap) in try guarded(body) } }
        let build = interpreter.service(CurrentBuild.self).build
        build?.unknowns += guesses
        do {
            return try outcome.get()
        } catch {
            build?.unknowns.append(UnknownUse(error, in: "layout", at: site))
            return fallback
        }
    }

    /// Converts a value, and counts each unknown in it as a guess.
    func unwrapping<Compiled: ValueConvertible>(_ value: Value) throws -> Compiled {
        defer { interpreter.guess(about: unknowns) }
        return try unwrap(value)
    }

    /// What some code gives, or an unknown with the reason if it traps.
    func valueOrUnknown(_ body: () throws -> Value) -> EvaluatedValue {
        do {
            return EvaluatedValue(try guarded(body), using: self)
        } catch {
            let use = UnknownUse(error, in: "value", at: site)
            var unknown = UnknownValue(.other(use.name, reason: use.reason), at: site)
            unknown.uses = [use]
            return EvaluatedValue(.unknown(unknown), using: self)
        }
    }
}

/// The build that a run of the code is taking part in.
final class CurrentBuild: InterpreterService {
    weak var build: StoryBuild?
}

/// A plain value that a closure can give compiled code.
protocol CallbackResult: ValueConvertible {
    /// What is used if the closure traps.
    @MainActor static var afterFailure: Self { get }
}

extension Bool: CallbackResult {
    static var afterFailure: Bool { false }
}

extension Double: CallbackResult {
    static var afterFailure: Double { 0 }
}

extension String: CallbackResult {
    static var afterFailure: String { "" }
}

extension Size2D: CallbackResult {
    static var afterFailure: Size2D { .zero }
}

extension OpenURLAction.Result: CallbackResult {
    static var afterFailure: OpenURLAction.Result { .discarded }
}

extension Alert: CallbackResult {
    static var afterFailure: Alert { Alert(title: Text(verbatim: "")) }
}

extension ActionSheet: CallbackResult {
    static var afterFailure: ActionSheet { ActionSheet(title: Text(verbatim: "")) }
}
