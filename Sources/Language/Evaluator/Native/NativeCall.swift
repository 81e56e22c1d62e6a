import StoryboxSupport

/// What the compiled body of a library's member is given.
package final class NativeCall {
    /// The most native values that may lie one within another, such as the modifiers of one view.
    private static let deepestValue = 1000

    package let converter: ValueConverter
    /// `self`. A mutating member or a setter changes it here. For a static member or an initialiser it is a `.type`.
    package var receiver: Value
    /// One for each parameter, converted to its type. A default has been filled in, a variadic is an array, and an
    /// autoclosure is a function. An `inout` one is changed here.
    package var arguments: [Value]
    /// The declared type of the result, with its generic parameters filled in as far as they are known.
    package let resultType: RuntimeType

    private let activation: Activation
    private let receiverVariable: Variable?

    init(_ activation: Activation, receiver: Variable?, in interpreter: Interpreter, at site: CodeSite) {
        self.activation = activation
        receiverVariable = receiver
        converter = ValueConverter(for: interpreter, draws: activation.context.file.draws, at: site)
        self.receiver = receiver?.value.take() ?? .void
        arguments = activation.parameters.map(\.value)
        resultType = activation.resultType
    }

    package var interpreter: Interpreter { converter.interpreter }
    package var program: Program { interpreter.program }
    package var site: CodeSite { converter.site }

    /// What a generic parameter or an associated type, such as `Element` or `Self`, stands for in this call.
    package func type(_ name: String) -> RuntimeType {
        program.substitute(.parameter(name, constraints: []), with: activation.enclosure.types)
    }

    package func argument<Argument: ValueConvertible>(_ index: Int, as type: Argument.Type = Argument.self) throws
        -> Argument
    {
        try converter.unwrap(arguments[index])
    }

    package func receiver<Receiver: ValueConvertible>(as type: Receiver.Type = Receiver.self) throws -> Receiver {
        try converter.unwrap(receiver)
    }

    /// Turns a compiled value into an evaluated one.
    package func result(_ result: some ValueConvertible) throws -> Value { try result.value(using: converter) }

    /// Calls a closure, a function or a key path that is among the arguments.
    @discardableResult
    package func callArgument(_ index: Int, with values: Value...) throws -> Value {
        try interpreter.call(arguments[index], values, at: site)
    }

    func run(_ body: NativeBody) throws -> Value {
        defer { finish() }
        do {
            var result = try body(self)
            try interpreter.budget.reserve(result.size, bytesEach: 1)
            try Budget.check(size: receiver.size)
            if activation.isMutating { receiver = try marked(receiver, as: .unspecified) }
            result = try marked(result, as: resultType)
            return try interpreter.convert(result, to: resultType, at: site)
        } catch Interruption.unknown(let unknown) {
            return .unknown(unknown.derived(type: resultType))
        } catch Interruption.mismatch(let expected) {
            let reason = "Storybox's version of it takes only \(expected) here"
            let unknown = UnknownValue(.other(activation.name, reason: reason), at: site)
            return interpreter.hooks.resultOfMissingMethod(receiver, unknown)
                ?? .unknown(unknown.derived(type: resultType))
        }
    }

    /// Gives a native result its generic arguments, its place in the code, and the unknowns that it rests on.
    private func marked(_ value: Value, as type: RuntimeType) throws -> Value {
        guard case .native(let native) = value else {
            if !converter.unknowns.isEmpty, resultType != .void { interpreter.guess(about: converter.unknowns) }
            return value
        }
        let wanted = type.withoutOptional
        let isTyped = !wanted.arguments.isEmpty && wanted.definition === program.libraryDefinition(native.typeName)
        guard converter.draws || isTyped else { return value }
        guard converter.depth < Self.deepestValue else { throw Interruption.trap(.tooDeep) }
        // `Text("a").bold()` is still the text of the line that made it.
        var origin = native.site ?? site
        if case .native(let earlier) = receiver, earlier.typeName == native.typeName, converter.keepsSite {
            origin = earlier.site ?? origin
        }
        let arguments = isTyped ? wanted.arguments : nil
        let depth = max(native.depth, converter.depth + 1)
        return .native(native.noting(unknowns: converter.unknowns, site: origin, depth: depth, arguments: arguments))
    }

    private func finish() {
        converter.isFinished = true
        receiverVariable?.value = receiver.take()
        for (parameter, value) in zip(activation.parameters, arguments) { parameter.variable?.value = value }
    }
}
