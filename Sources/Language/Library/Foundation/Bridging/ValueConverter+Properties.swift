import StoryboxEvaluator

// Many of Foundation's types are written in Swift. Compiled code makes and reads their values as a program would.
extension ValueConverter {
    func property<Compiled: ValueConvertible>(_ name: String, of value: Value, as type: Compiled.Type = Compiled.self)
        throws -> Compiled
    {
        try unwrap(interpreter.property(name, of: value, at: site))
    }

    /// Calls an initialiser of one of the library's types.
    package func make(_ typeName: String, _ arguments: Interpreter.Arguments = []) throws -> Value {
        try interpreter.make(interpreter.program.libraryType(typeName), arguments, at: site)
    }

    /// A value of one of the library's types. A member such as `.zero` may not have met its type yet.
    func instance(_ value: Value, of typeName: String) throws -> Value {
        try interpreter.convert(value, to: interpreter.program.libraryType(typeName), at: site)
    }
}

extension NativeCall {
    var surroundings: Surroundings { interpreter.service() }

    /// A property of the receiver.
    func property<Compiled: ValueConvertible>(_ name: String, as type: Compiled.Type = Compiled.self) throws -> Compiled
    {
        try converter.property(name, of: receiver)
    }

    /// What to throw so that the call gives an unknown.
    func unknown(_ cause: UnknownCause) -> Interruption { .unknown(UnknownValue(cause, at: site)) }

    /// Has the budget look at the clock now. One step of compiled code may have taken as long as thousands of others.
    func checkTime() throws { try interpreter.budget.reserve(1 << 20, bytesEach: 1) }
}

extension NativeEnum where Self: CaseIterable {
    package static var nativeCases: [(name: String, value: Self)] { allCases.map { ("\($0)", $0) } }
}

extension NativeEnum {
    /// The evaluated enum, with the same cases.
    static var declaration: NativeMember {
        let name = nativeTypeName.split(separator: ".").last ?? ""
        return NativeMember("enum \(name): CaseIterable { case \(nativeCases.map(\.name).joined(separator: ", ")) }")
    }
}

extension UInt8: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        self.init(truncatingIfNeeded: try value.wholeNumber())
    }

    package func value(using converter: ValueConverter) -> Value { IntegerType.uint8.value(truncating: Int128(self)) }
}
