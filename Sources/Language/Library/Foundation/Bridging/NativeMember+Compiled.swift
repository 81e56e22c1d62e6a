import StoryboxEvaluator

/// Members whose bodies take and give compiled values. The closure's parameter types say how each is converted.
///
///     .method("func distance(to other: Date) -> Double") { (date: Date, other: Date) in date.distance(to: other) }
extension NativeMember {
    /// An initialiser, a static member or a global function. The closure takes its arguments.
    static func function<each Argument: ValueConvertible, Output: ValueConvertible>(
        _ signature: String, _ body: @escaping (repeat each Argument) throws -> Output
    ) -> NativeMember {
        NativeMember(signature) { call in
            let reader = ArgumentReader(of: call)
            return try call.result(body(repeat reader.next(as: (each Argument).self)))
        }
    }

    /// The closure takes the receiver, and then the arguments.
    static func method<Receiver: ValueConvertible, each Argument: ValueConvertible, Output: ValueConvertible>(
        _ signature: String, _ body: @escaping (Receiver, repeat each Argument) throws -> Output
    ) -> NativeMember {
        NativeMember(signature) { call in
            let reader = ArgumentReader(of: call)
            return try call.result(body(call.receiver(), repeat reader.next(as: (each Argument).self)))
        }
    }

    /// The closure takes the receiver, and then the call itself.
    static func member<Receiver: ValueConvertible>(
        _ signature: String, _ body: @escaping (Receiver, NativeCall) throws -> some ValueConvertible
    ) -> NativeMember {
        NativeMember(signature) { try $0.result(body($0.receiver(), $0)) }
    }

    static func property<Receiver: ValueConvertible, Output: ValueConvertible>(
        _ signature: String, _ get: @escaping (Receiver) throws -> Output
    ) -> NativeMember {
        NativeMember(signature) { try $0.result(get($0.receiver())) }
    }

    /// A property that can be set.
    /// - Parameter isValid: Refuses a value that the compiled setter would trap on.
    static func variable<Receiver: ValueConvertible, Output: ValueConvertible>(
        _ signature: String, _ path: WritableKeyPath<Receiver, Output>,
        isValid: @escaping (Output) -> Bool = { _ in true }
    ) -> NativeMember {
        NativeMember(signature) { call in
            try call.result(call.receiver(as: Receiver.self)[keyPath: path])
        } set: { call in
            var receiver: Receiver = try call.receiver()
            let newValue: Output = try call.argument(0)
            guard isValid(newValue) else { throw Interruption.fatal("The value is not valid for '\(signature)'") }
            receiver[keyPath: path] = newValue
            call.receiver = try call.result(receiver)
        }
    }

    /// A member that needs something that evaluated code is not given. It gives an unknown that says so.
    static func withheld(_ signature: String, as name: String, needing resource: String) -> NativeMember {
        NativeMember(signature) { call in throw call.unknown(.withheld(name, resource)) }
    }

    /// Declares an option set, with the value of each option.
    package static func optionSet(_ name: String, _ options: KeyValuePairs<String, Int>) -> NativeMember {
        let members = options.map { "static var `\($0)`: Self { Self(rawValue: \($1)) }" }
        return NativeMember(
            "struct \(name): OptionSet, Hashable {\nlet rawValue: Int\n\(members.joined(separator: "\n"))\n}")
    }
}

extension NativeDeclaration {
    /// A type or an extension that is written in Swift, wholly or in part. Its source is parsed when it is first used.
    package convenience init(
        _ head: String, nested: [NativeDeclaration] = [], source: String,
        compiled: @escaping () -> [NativeMember] = { [] }
    ) {
        self.init(head, nested: nested) { [NativeMember(source)] + compiled() }
    }
}

private final class ArgumentReader {
    private let call: NativeCall
    private var index = 0

    init(of call: NativeCall) {
        self.call = call
    }

    func next<Argument: ValueConvertible>(as type: Argument.Type) throws -> Argument {
        defer { index += 1 }
        return try call.argument(index)
    }
}
