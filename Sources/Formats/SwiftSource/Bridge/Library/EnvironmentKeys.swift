import StoryboxEvaluator
import StoryboxUI

/// An app's own values in the environment: by a key's type, by an `@Entry`, or by the class of an object.
enum EnvironmentKeys: BridgePart {
    /// The objects that views have supplied, outermost first.
    private static let objectsKey = "objects"

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("subscript<Key: EnvironmentKey>(_ key: Key.Type) -> Key.Value") { call in
                        try call.stored(for: call.typeArgument)
                            ?? call.interpreter.property("defaultValue", of: call.arguments[0], at: call.site)
                    } set: { call in
                        try call.store(call.arguments[1], for: call.typeArgument)
                    },
                    member("subscript<Value>(entry name: String, default initial: @autoclosure () -> Value) -> Value") {
                        call in
                        try call.stored(for: "." + call.argument(0)) ?? call.callArgument(1)
                    } set: { call in
                        try call.store(call.arguments[2], for: "." + call.argument(0))
                    },
                    member("subscript<Object>(objectOfType type: Object.Type) -> Object", body: object),
                    member("var newestObject: Any") { _ in
                        .void
                    } set: { call in
                        let objects = try call.stored(for: objectsKey)?.aggregate?.elements ?? []
                        try call.store(Value(array: objects + call.arguments), for: objectsKey)
                    },
                ]
            }
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                extension View {
                    func environment(_ object: Any?) -> some View { environment(\\.newestObject, object) }
                    func environmentObject(_ object: Any) -> some View { environment(object) }
                }

                extension Environment {
                    init<Object>(_ type: Object.Type) { self.init(\\.[objectOfType: type]) }
                }
                """)
        ]
    }

    private static func object(_ call: NativeCall) throws -> Value {
        let wanted = try call.typeArgument
        let objects = try call.stored(for: objectsKey)?.aggregate?.elements.compactMap(\.unwrapped) ?? []
        let program = call.program
        if let object = objects.last(where: { program.isSubtype(program.type(of: $0), of: wanted) }) { return object }
        // An object that could not be made may be the one.
        if let unknown = objects.last(where: { $0.unknown?.text == wanted.description })?.unknown {
            return .unknown(unknown.derived(type: wanted))
        }
        if let sample = try call.interpreter.service(SampleObjects.self).object(of: wanted, in: call) { return sample }
        let reason = "no view around this one puts such an object in the environment; the preview can supply one"
        return .unknown(UnknownValue(.other(wanted.description, reason: reason), at: call.site).derived(type: wanted))
    }
}

extension NativeCall {
    fileprivate var typeArgument: RuntimeType {
        get throws {
            guard case .type(let type) = arguments[0] else { throw arguments[0].mismatch(expected: "a type") }
            return type
        }
    }

    fileprivate func stored(for key: some Hashable) throws -> Value? {
        try receiver(as: EnvironmentValues.self).custom[key] as? Value
    }

    fileprivate func store(_ value: Value, for key: some Hashable) throws {
        var environment: EnvironmentValues = try receiver()
        environment.custom[key] = value
        receiver = try result(environment)
    }
}
