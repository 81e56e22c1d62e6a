import StoryboxEvaluator
import StoryboxUI

/// An evaluated key path. A compiled key path can hold one, as the argument of a subscript.
struct EvaluatedPath: ValueConvertible, Hashable {
    fileprivate let path: KeyPathValue
    fileprivate let converter: ValueConverter

    init(_ value: Value, using converter: ValueConverter) throws {
        guard case .keyPath(let path) = value else { throw value.mismatch(expected: "a key path") }
        self.path = path
        self.converter = converter
    }

    func value(using converter: ValueConverter) -> Value { .keyPath(path) }

    static func == (first: EvaluatedPath, second: EvaluatedPath) -> Bool { first.path === second.path }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(path)) }
}

extension ValueConvertible {
    fileprivate subscript(evaluated key: EvaluatedPath) -> EvaluatedValue {
        get {
            key.converter.valueOrUnknown {
                let found = try key.converter.interpreter.value(at: key.path, in: value(using: key.converter))
                guard var unknown = found.unknown else { return found }
                // A view keeps what it reads from the environment, and would leak if that held the view in turn.
                unknown.owner = nil
                return .unknown(unknown)
            }
        }
        set {
            let converter = key.converter
            let outcome = converter.valueOrUnknown {
                var root = try value(using: converter)
                try converter.interpreter.setValue(at: key.path, in: &root, to: newValue.value)
                self = try converter.unwrap(root)
                return .void
            }
            if let failure = outcome.value.unknown { converter.rest(on: failure.uses) }
        }
    }

    static func keyPath(_ path: EvaluatedPath) -> WritableKeyPath<Self, EvaluatedValue> { \.[evaluated: path] }
}

extension EnvironmentValues {
    /// For setting a value. To read one that Storybox lacks gives an unknown, but to set it would pass unnoticed.
    static func writableKeyPath(_ key: EvaluatedPath) -> WritableKeyPath<Self, EvaluatedValue> {
        let program = key.converter.interpreter.program
        let name = String(key.path.name.prefix { $0 != "." })
        if !name.isEmpty, !program.type(program.libraryType(nativeTypeName), hasMember: name) {
            let cause = UnknownCause.missingMember(name, of: nativeTypeName, isLibraryType: true)
            key.converter.rest(on: UnknownValue(cause, at: key.converter.site).uses)
        }
        return keyPath(key)
    }
}
