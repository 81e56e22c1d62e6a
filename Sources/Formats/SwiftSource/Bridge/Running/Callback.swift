import StoryboxEvaluator
import StoryboxSupport

/// An evaluated closure, as compiled code calls it.
struct Callback {
    private let function: Value
    private let converter: ValueConverter

    init(_ function: Value, converter: ValueConverter) {
        self.function = function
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
    func perform(_ action: () throws -> Void) {
        guard !evaluationGuard.isCalledByEvaluatedCode else {
            try? guarded(action)
            return
        }
        interpreter.service(StoryEffects.self).run(using: self, action)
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
