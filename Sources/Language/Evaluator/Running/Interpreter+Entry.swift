import StoryboxSupport
import StoryboxSyntax

/// The ways into a program, for those who run it and for the libraries.
extension Interpreter {
    package typealias Arguments = [(label: String?, value: Value)]

    /// Runs the code at the top of a file, from first to last.
    package func run(script file: SwiftFile) throws {
        let scope = try scope(inFile: file.path)
        scriptScope = scope
        for declaration in program.conditions.active(file.declarations) {
            switch declaration.kind {
            case .statement(let statement): _ = try scope.execute(statement)
            case .variables: try scope.declare(declaration)
            case .broken(_, let error): throw Interruption.trap(Trap(.syntax(error), at: error.location))
            default: continue
            }
            try runDeinitializers()
        }
    }

    /// Evaluates an expression as if it stood at the top of a file, or in a static member of a type.
    package func evaluate(
        _ expression: ExpressionSyntax, inFile path: String, within type: RuntimeType? = nil,
        expecting expected: RuntimeType = .unspecified
    ) throws -> Value {
        try scope(inFile: path, within: type).evaluate(expression, expecting: expected)
    }

    /// The type that code at the top of a file means by a name, which may have dots.
    package func type(named name: String, inFile path: String) throws -> RuntimeType {
        let parts = name.split(separator: ".").map(String.init)
        let syntax = parts.dropFirst().reduce(TypeSyntax.named(parts.first ?? "", [])) { .member($0, $1, []) }
        return try scope(inFile: path).resolve(syntax)
    }

    /// A place in one of the program's files.
    package func site(at offset: Int, inFile path: String) throws -> CodeSite {
        try scope(inFile: path).site(at: offset)
    }

    private func scope(inFile path: String, within type: RuntimeType? = nil) throws -> Scope {
        guard let context = program.context(ofFile: path) else { throw Interruption.fatal("\(path) is gone") }
        guard let type, let definition = type.definition else { return Scope(self, context: context) }
        let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
        return try scope(LexicalContext(in: context, owner: definition), in: enclosure, calledFrom: nil)
    }

    /// Calls a closure, a function or a key path.
    @discardableResult
    package func call(_ function: Value, _ arguments: [Value] = [], at site: CodeSite) throws -> Value {
        try call(function, with: arguments.map { CallArgument(.value($0)) }, at: site)
    }

    /// Calls a function whose first parameter is `inout`.
    @discardableResult
    package func call(_ function: Value, changing first: inout Value, _ others: [Value] = [], at site: CodeSite) throws
        -> Value
    {
        let variable = Variable(first.take())
        defer { first = variable.value.take() }
        let arguments = [CallArgument(.place(.variable(variable)))] + others.map { CallArgument(.value($0)) }
        return try call(function, with: arguments, at: site)
    }

    /// Calls a method. On a `.type`, it calls a static one.
    @discardableResult
    package func call(
        _ method: String, on receiver: Value, _ arguments: Arguments = [],
        expecting expected: RuntimeType = .unspecified, at site: CodeSite
    ) throws -> Value {
        var receiver = receiver
        return try call(method, changing: &receiver, arguments, expecting: expected, at: site)
    }

    /// Calls a method that may be mutating.
    @discardableResult
    package func call(
        _ method: String, changing receiver: inout Value, _ arguments: Arguments = [],
        expecting expected: RuntimeType = .unspecified, at site: CodeSite
    ) throws -> Value {
        let variable = Variable(receiver.take())
        defer { receiver = variable.value.take() }
        let call = Call(in: self, arguments: CallArgument.list(arguments), expected: expected, at: site)
        return try self.call(method: method, on: .variable(variable), call)
    }

    /// Calls an initialiser.
    package func make(_ type: RuntimeType, _ arguments: Arguments = [], at site: CodeSite) throws -> Value {
        try construct(type, Call(in: self, arguments: CallArgument.list(arguments), at: site))
    }

    /// Reads a property. Of a `.type`, it reads a static one.
    package func property(_ name: String, of value: Value, at site: CodeSite) throws -> Value {
        try read(place(of: name, in: .value(value), at: site))
    }

    package func setProperty(_ name: String, of value: inout Value, to newValue: Value, at site: CodeSite) throws {
        try changing(&value) { try assign(newValue, to: place(of: name, in: $0, at: site), at: site) }
    }

    /// Reads a subscript.
    package func element(of value: Value, _ arguments: Arguments, at site: CodeSite) throws -> Value {
        try read(place(subscripting: .value(value), with: CallArgument.list(arguments), at: site))
    }

    package func setElement(of value: inout Value, _ arguments: Arguments, to newValue: Value, at site: CodeSite) throws
    {
        try changing(&value) { base in
            try assign(newValue, to: place(subscripting: base, with: CallArgument.list(arguments), at: site), at: site)
        }
    }

    package func value(at path: KeyPathValue, in root: Value) throws -> Value {
        try optionalChain(isNeeded: path.isOptional) { try read(place(at: path, in: .value(root))) }
    }

    package func setValue(at path: KeyPathValue, in root: inout Value, to newValue: Value) throws {
        try changing(&root) { base in
            _ = try optionalChain {
                try assign(newValue, to: place(at: path, in: base), at: path.site)
                return .void
            }
        }
    }

    /// Whether a value has a property or a method of this name.
    /// - Parameter inProgram: Counts only what the program itself declares, and no library's default.
    package func value(_ value: Value, hasMember name: String, inProgram: Bool = false) -> Bool {
        let type = if case .type(let type) = value { type } else { program.type(of: value) }
        return program.type(type, hasMember: name, inProgram: inProgram)
    }

    /// The wrapper of each wrapped property of a struct or an object, with the property's name.
    package func wrappers(in value: Value) -> [(name: String, wrapper: Value)] {
        let values = if case .object(let object) = value { object.fields } else { value.aggregate?.elements ?? [] }
        let fields = program.type(of: value).definition?.fields ?? []
        return zip(fields, values).filter { !$0.0.wrappers.isEmpty }.map { ($0.name, $1) }
    }

    private func changing(_ value: inout Value, _ change: (Place) throws -> Void) throws {
        let variable = Variable(value.take())
        defer { value = variable.value.take() }
        try change(.variable(variable))
    }
}

extension Program {
    package func type(_ type: RuntimeType, hasMember name: String, inProgram: Bool = false) -> Bool {
        guard let members = definition(of: type)?.members(named: name) else { return false }
        let contexts = members.properties.map(\.property.context) + members.functions.map(\.function.context)
        return contexts.contains { !inProgram || !$0.file.isLibrary }
    }
}
