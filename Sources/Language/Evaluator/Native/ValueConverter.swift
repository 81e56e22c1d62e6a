import StoryboxSupport

/// Turns evaluated values into compiled ones for one call of a library, and remembers the unknowns among them.
package final class ValueConverter {
    package let interpreter: Interpreter
    package let site: CodeSite
    /// Whether the library's values make up the picture, so that an unknown gets a stand-in.
    let draws: Bool
    package private(set) var unknowns: [UnknownUse] = []
    /// That of the deepest native value that has been converted.
    private(set) var depth = 0
    /// Whether the result is its receiver changed, and not a new view around it.
    private(set) var keepsSite = true
    /// After the call, a closure or a binding may still convert values.
    var isFinished = false

    package init(for interpreter: Interpreter, draws: Bool, at site: CodeSite) {
        self.interpreter = interpreter
        self.draws = draws
        self.site = site
    }

    package func unwrap<Compiled: ValueConvertible>(_ value: Value, as type: Compiled.Type = Compiled.self) throws
        -> Compiled
    {
        if case .native(let native) = value { noteDepth(of: native) }
        return try Compiled(value, using: self)
    }

    /// Notes that the result holds a native value.
    package func noteDepth(of native: NativeValue) { depth = max(depth, native.depth) }

    /// Notes that the result depends on unknowns.
    package func rest(on uses: [UnknownUse]) {
        if isFinished { interpreter.guess(about: uses) } else { unknowns += uses }
    }

    /// Notes that the result holds one of the values that were converted, and so has a place of its own in the code.
    package func wrapsValue() { keepsSite = false }

    /// What to use for a value that is not of the expected kind. For an unknown in a picture, that is its stand-in.
    package func substitute<Compiled>(
        for value: Value, expected: @autoclosure () -> String, standIn: (UnknownValue) throws -> Compiled?
    ) throws -> Compiled {
        let interruption = value.mismatch(expected: expected())
        guard draws, case .unknown(let unknown) = interruption, let compiled = try standIn(unknown) else {
            throw interruption
        }
        rest(on: unknown.uses)
        return compiled
    }

    /// The text that an unknown is shown as.
    package func text(for unknown: UnknownValue) -> String {
        if !unknown.hasKnownText { interpreter.standInTexts.insert(unknown.text.lowercased()) }
        return unknown.text
    }
}

/// A compiled type that has a counterpart in evaluated code.
package protocol ValueConvertible {
    init(_ value: Value, using converter: ValueConverter) throws

    func value(using converter: ValueConverter) throws -> Value
}

/// A compiled type whose values evaluated code holds as they are.
package protocol NativeRepresentable: ValueConvertible {
    /// As its library declares it: `Date`, or `Edge.Set`.
    static var nativeTypeName: String { get }

    /// What takes the place of an unknown in a picture. If there is nothing, the whole call gives an unknown.
    static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self?
}

extension NativeRepresentable {
    package init(_ value: Value, using converter: ValueConverter) throws {
        var value = value.unwrapped ?? value
        if value.payload(as: Self.self) == nil {
            // A literal or a pending member may not have met its type yet.
            let type = converter.interpreter.program.libraryType(Self.nativeTypeName)
            value = try converter.interpreter.convert(value, to: type, at: converter.site)
        }
        guard case .native(let native) = value, let payload = native.payload as? Self else {
            self = try converter.substitute(for: value, expected: Self.nativeTypeName) { unknown in
                Self.standIn(for: unknown, using: converter)
            }
            return
        }
        converter.rest(on: native.unknowns)
        self = payload
    }

    package func value(using converter: ValueConverter) throws -> Value { nativeValue }

    package var nativeValue: Value { .native(NativeValue(self, typeName: Self.nativeTypeName)) }

    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self? { nil }
}

/// A compiled enum with no associated values. Evaluated code has an enum of its own with cases of the same names.
package protocol NativeEnum: ValueConvertible, Equatable {
    static var nativeTypeName: String { get }
    static var nativeCases: [(name: String, value: Self)] { get }
}

extension NativeEnum {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let type = converter.interpreter.program.libraryType(Self.nativeTypeName)
        let value = try converter.interpreter.convert(value, to: type, at: converter.site)
        let found = Self.nativeCases.first { $0.name == value.caseName }?.value
        self =
            try found
            ?? converter.substitute(for: value, expected: Self.nativeTypeName) { _ in Self.nativeCases.first?.value }
    }

    package func value(using converter: ValueConverter) throws -> Value {
        let type = converter.interpreter.program.libraryType(Self.nativeTypeName)
        let name = Self.nativeCases.first { $0.value == self }?.name ?? ""
        return try converter.interpreter.property(name, of: .type(type), at: converter.site)
    }
}
