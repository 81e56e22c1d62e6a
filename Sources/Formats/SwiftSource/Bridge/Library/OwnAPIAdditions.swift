import StoryboxEvaluator
import StoryboxStore
import StoryboxUI

/// The parts of Storybox's own API that no rule of the generator can bridge.
enum OwnAPIAdditions: BridgePart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("@propertyWrapper struct Arg<Value>") { argMembers },
            NativeDeclaration("extension Store") {
                [member("func update<Result>(_ change: (inout State) -> Result) -> Result", body: update)]
            },
            NativeDeclaration("extension ElementAttributes") {
                [
                    member("func choice(_ name: String, among words: [String]) -> String?") { call in
                        let attributes: ElementAttributes = try call.receiver()
                        return try call.result(attributes.choice(call.argument(0), among: call.argument(1)))
                    },
                    NativeMember(
                        """
                        func choice<Value>(_ name: String, of type: Value.Type = Value.self) -> Value? {
                            choice(name, among: type.allCases.map(\\.rawValue)).flatMap { type.init(rawValue: $0) }
                        }
                        """),
                ]
            },
        ]
    }

    /// Evaluated code holds an arg as the binding that it projects.
    private static var argMembers: [NativeMember] {
        [
            arg("String") { try Arg(wrappedValue: $0.argument(0, as: String.self), $0.argument(1)) },
            arg("Bool") { try Arg(wrappedValue: $0.argument(0, as: Bool.self), $0.argument(1)) },
            arg("Color") { try Arg(wrappedValue: $0.argument(0, as: Color.self), $0.argument(1)) },
            arg("Int", isBounded: true) {
                try Arg(wrappedValue: $0.argument(0, as: Int.self), $0.argument(1), in: $0.argument(2))
            },
            arg("Double", isBounded: true) {
                try Arg(wrappedValue: $0.argument(0, as: Double.self), $0.argument(1), in: $0.argument(2))
            },
            member("init(wrappedValue: Value, _ name: String) where Value: CaseIterable", body: choiceArg),
            member("var wrappedValue: Value { get nonmutating set }") { call in
                try call.receiver(as: Binding<EvaluatedValue>.self).wrappedValue.value
            } set: { call in
                try call.receiver(as: Binding<EvaluatedValue>.self).wrappedValue = call.argument(0)
            },
            member("var projectedValue: Binding<Value>") {
                try $0.result($0.receiver(as: Binding<EvaluatedValue>.self))
            },
        ]
    }

    private static func arg<Held: ValueConvertible>(
        _ type: String, isBounded: Bool = false, make: @escaping (NativeCall) throws -> Arg<Held>
    ) -> NativeMember {
        let range = isBounded ? ", in range: ClosedRange<\(type)>" : ""
        return member("init(wrappedValue: \(type), _ name: String\(range)) where Value == \(type)") { call in
            .native(NativeValue(try make(call).projectedValue.erased(using: call.converter), typeName: "Arg"))
        }
    }

    private static func choiceArg(_ call: NativeCall) throws -> Value {
        let (interpreter, converter) = (call.interpreter, call.converter)
        let initial: EvaluatedValue = try call.argument(0)
        let allCases = try interpreter.property(
            "allCases", of: .type(call.program.type(of: initial.value)), at: call.site)
        let cases: [EvaluatedValue] = try converter.unwrap(allCases)
        let arg = try Arg(wrappedValue: "\(initial)", call.argument(1), options: cases.map { "\($0)" })
        let binding = Binding<EvaluatedValue> {
            cases.first { "\($0)" == arg.wrappedValue } ?? initial
        } set: {
            arg.wrappedValue = "\($0)"
        }
        return .native(NativeValue(binding, typeName: "Arg"))
    }

    private static func update(_ call: NativeCall) throws -> Value {
        let store: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue> = try call.receiver()
        guard !store.isUpdating else { throw Interruption.fatal("update was called inside another update") }
        return store.update { state in
            let result = call.converter.valueOrUnknown {
                var changed = state.value
                let result = try call.interpreter.call(call.arguments[0], changing: &changed, at: call.site)
                state = EvaluatedValue(changed, using: call.converter)
                return result
            }
            return result.value
        }
    }
}
