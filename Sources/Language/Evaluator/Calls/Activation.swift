import StoryboxSupport
import StoryboxSyntax

/// One run of the body of a function, an initialiser or an accessor.
struct Activation {
    /// What a message calls it.
    var name = ""
    let implementation: Implementation
    let context: LexicalContext
    let enclosure: Enclosure
    var parameters: [Local] = []
    var resultType: RuntimeType = .void
    var isMutating = false
    var builder: RuntimeType?
    var thrownType: TypeSyntax?
    /// Is given the scope before the body runs.
    var prepare: ((Scope) -> Void)?
    /// The parameters that have property wrappers.
    var wrappedParameters: [DeclarationSyntax] = []

    func run(in interpreter: Interpreter, at site: CodeSite) throws -> Value {
        guard let receiver = enclosure.receiver else { return try run(with: nil, in: interpreter, at: site) }
        // An object or a type is never changed by its members, since they are references.
        if case .value(let value) = receiver { return try run(with: Variable(value), in: interpreter, at: site) }
        guard isMutating else { return try run(with: Variable(interpreter.read(receiver)), in: interpreter, at: site) }
        if case .variable(let variable) = receiver, case .source = implementation {
            return try run(with: variable, in: interpreter, at: site)
        }
        return try interpreter.modify(receiver) { value in
            let variable = Variable(value.take())
            defer { value = variable.value.take() }
            return try run(with: variable, in: interpreter, at: site)
        }
    }

    private func run(with receiver: Variable?, in interpreter: Interpreter, at site: CodeSite) throws -> Value {
        switch implementation {
        case .native(let body):
            return try NativeCall(self, receiver: receiver, in: interpreter, at: site).run(body)
        case .source(let block):
            let scope = Scope(
                interpreter, context: context, types: enclosure.types, locals: enclosure.locals, calledFrom: site)
            scope.locals.reserveCapacity(enclosure.locals.count + parameters.count + 4)
            if let receiver { scope.declareSelf(receiver) }
            scope.locals += parameters
            if let thrownType { scope.thrownType = scope.resolve(thrownType) }
            prepare?(scope)
            defer { scope.cleanUp?() }
            for declaration in wrappedParameters { try scope.declare(declaration) }
            return try scope.run(block.parsed(), resultType: resultType, builder: builder)
        }
    }
}

extension CodeBlock {
    func parsed() throws -> [StatementSyntax] {
        do { return try statements } catch { throw Interruption.trap(Trap(.syntax(error), at: error.location)) }
    }
}

extension Scope {
    fileprivate func declareSelf(_ receiver: Variable) {
        guard let owner = context.owner, owner.kind == .protocol, !owner.isInLibrary else {
            return declare("self", .variable(receiver))
        }
        // The caller's own variable may have been passed, which must not come to be seen as the protocol.
        let earlier = receiver.visibleTypes
        receiver.visibleTypes = [program.makeType(owner)]
        declare("self", .variable(receiver))
        cleanUp = { receiver.visibleTypes = earlier }
    }
}

extension Interpreter {
    func run(_ call: BoundCall, at site: CodeSite) throws -> Value {
        try writingBack(call.writeBacks) {
            let function = call.function
            switch function.kind {
            case .function(let implementation):
                let activation = Activation(
                    name: function.name, implementation: implementation, context: function.context,
                    enclosure: call.enclosure, parameters: call.parameters, resultType: call.resultType,
                    isMutating: function.isMutating, builder: function.builder, thrownType: function.thrownType,
                    wrappedParameters: function.wrappedParameters)
                return try activation.run(in: self, at: site)
            case .initializer, .memberwise:
                return try makeInstance(call, at: site)
            case .enumCase(let index):
                let type = call.enclosure.types.selfType ?? call.resultType
                return .enumCase(Aggregate(type, caseIndex: index, call.parameters.map(\.value)))
            case .subscripting, .requirement:
                throw Interruption.trap(.unsupported("'\(function.name)' has no body"))
            }
        }
    }

    private func makeInstance(_ call: BoundCall, at site: CodeSite) throws -> Value {
        let initialization = Initialization(call, in: self, at: site)
        guard let type = call.enclosure.types.selfType, type.definition?.kind == .class else {
            return try initialization.makeInstance()
        }
        return try hooks.instance(type, call.parameters.map(\.value), site, initialization.makeInstance)
    }

    /// Runs a call, and then copies its `inout` arguments out, even if it throws.
    func writingBack(_ copies: [(Variable, Place)], after body: () throws -> Value) throws -> Value {
        guard !copies.isEmpty else { return try body() }
        return try finishing(body) {
            for (variable, place) in copies { try write(variable.value, to: place) }
        }
    }

    /// Runs `finish` after `body` has returned or thrown one of the program's own errors, but not after a trap.
    func finishing<Result>(_ body: () throws -> Result, with finish: () throws -> Void) throws -> Result {
        let result: Result
        do { result = try body() } catch Interruption.thrown(let error) {
            try finish()
            throw Interruption.thrown(error)
        }
        try finish()
        return result
    }

    /// A scope for code that is no body, such as a property's initial value.
    func scope(_ context: LexicalContext, in enclosure: Enclosure, calledFrom site: CodeSite?) throws -> Scope {
        let scope = Scope(self, context: context, types: enclosure.types, locals: enclosure.locals, calledFrom: site)
        if let receiver = enclosure.receiver { scope.declare("self", value: try read(receiver)) }
        return scope
    }
}

extension Local {
    /// That of a plain variable, which every parameter is.
    var variable: Variable? {
        if case .variable(let variable) = storage { variable } else { nil }
    }

    var value: Value { variable?.value ?? .unset }
}
