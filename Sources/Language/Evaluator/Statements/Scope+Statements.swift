import StoryboxSupport
import StoryboxSyntax

extension Scope {
    /// Runs the whole body of a function or a closure, and gives its result.
    /// - Parameter hint: What is expected of the result, where no type is declared for it.
    func run(_ statements: [StatementSyntax], resultType: RuntimeType, hint: RuntimeType? = nil, builder: RuntimeType?)
        throws -> Value
    {
        self.resultType = hint ?? resultType
        guard SpareStack.isNeeded else { return try result(of: statements, as: resultType, builder: builder) }
        return try interpreter.spareStack.run { try self.result(of: statements, as: resultType, builder: builder) }
    }

    private func result(of statements: [StatementSyntax], as resultType: RuntimeType, builder: RuntimeType?) throws
        -> Value
    {
        let outerDoubt = interpreter.doubt
        var result = Value.void
        defer { if case .void = result { interpreter.doubt = outerDoubt } }
        if let builder, !statements.contains(where: \.hasReturn) {
            result = try BuilderTransform(builder, in: self).result(of: statements)
        } else if case .returned(let value) = try execute(statements, yieldsValue: resultType != .void) {
            result = value
        }
        return resultType == .void ? .void : try interpreter.convert(result, to: resultType, at: site(at: 0))
    }

    /// Runs a block, and then what it has deferred.
    /// - Parameter yieldsValue: Whether a block of one expression returns it.
    func execute(_ statements: [StatementSyntax], yieldsValue: Bool = false) throws -> ControlFlow {
        let statements = active(statements)
        return try inBlock {
            hoistDeclarations(in: statements)
            var deferred: [[StatementSyntax]] = []
            var flow = ControlFlow.normal
            do {
                for statement in statements {
                    if case .deferStatement(let body) = statement.kind {
                        deferred.append(body)
                        continue
                    }
                    flow = try execute(statement, yieldsValue: yieldsValue && statements.count == 1)
                    guard case .normal = flow else { break }
                }
            } catch Interruption.thrown(let error) {
                try runDeferred(deferred)
                try endChildTasks()
                throw Interruption.thrown(error)
            }
            try runDeferred(deferred)
            try endChildTasks()
            return flow
        }
    }

    private func runDeferred(_ bodies: [[StatementSyntax]]) throws {
        guard !bodies.isEmpty else { return }
        // Setting a property in an initialiser's `defer` calls its observers.
        let initialized = initializedType.take()
        defer { initializedType = initialized }
        for body in bodies.reversed() { _ = try execute(body) }
    }

    /// The statements with each `#if` replaced by its active branch.
    func active(_ statements: [StatementSyntax]) -> [StatementSyntax] {
        guard statements.contains(where: { if case .conditional = $0.kind { true } else { false } }) else {
            return statements
        }
        return statements.flatMap { statement in
            guard case .conditional(let conditional) = statement.kind else { return [statement] }
            return active(program.conditions.activeElements(of: conditional))
        }
    }

    func execute(_ statement: StatementSyntax, label: String? = nil, yieldsValue: Bool = false) throws -> ControlFlow {
        do {
            try interpreter.budget.spend()
            try interpreter.runDeinitializers()
            let outerDoubt = interpreter.doubt
            let flow = try perform(statement, label: label, yieldsValue: yieldsValue)
            if !interpreter.doubt.isEmpty, !yieldsValue, statement.confinesDoubt { interpreter.doubt = outerDoubt }
            return flow
        } catch {
            throw locating(error, at: statement.range.lowerBound)
        }
    }

    /// Gives a trap this place, unless it has one already.
    func locating(_ error: any Error, at offset: Int) -> any Error {
        switch error as? Interruption {
        case .trap(var trap) where trap.location == nil:
            trap.location = site(at: offset).location
            return Interruption.trap(trap)
        case .mismatch, .unknown:
            return locating(Interruption.trap(interpreter.trap(for: error)), at: offset)
        default:
            return error
        }
    }

    private func perform(_ statement: StatementSyntax, label: String?, yieldsValue: Bool) throws -> ControlFlow {
        switch statement.kind {
        case .expression(let expression):
            let value = try evaluate(expression, expecting: yieldsValue ? resultType : .unspecified)
            guard !yieldsValue else { return .returned(value) }
            if case .unknown(let unknown) = value, unknown.wouldChangeState { interpreter.guess(about: unknown.uses) }
            return .normal
        case .declaration(let declaration):
            try declare(declaration)
            return .normal
        case .ifStatement(let conditions, let first, let second):
            let flow = try inBlock { try holds(conditions) ? execute(first, yieldsValue: yieldsValue) : nil }
            return try flow ?? execute(second ?? [], yieldsValue: yieldsValue)
        case .guardStatement(let conditions, let otherwise):
            let count = locals.count
            if try holds(conditions, ifUnknown: true) { return .normal }
            locals.removeSubrange(count...)
            return try execute(otherwise)
        case .switchStatement(let subject, let items):
            return try executeSwitch(subject, items, yieldsValue: yieldsValue)
        case .forLoop(let loop):
            return try iterate(loop) { try execute(loop.statements).endingLoop(labeled: label) }
        case .whileLoop(let conditions, let body):
            var rounds = 0
            while true {
                interpreter.budget.countRound(&rounds)
                let ending = try inBlock {
                    try holds(conditions, ifUnknown: false) ? execute(body).endingLoop(labeled: label) : .normal
                }
                if let ending { return ending }
            }
        case .repeatLoop(let body, let condition):
            var rounds = 0
            repeat {
                interpreter.budget.countRound(&rounds)
                if let ending = try execute(body).endingLoop(labeled: label) { return ending }
            } while try isTrue(condition, ifUnknown: false)
            return .normal
        case .doStatement(let body, let catches, let written):
            return try execute(body, throwing: written.map(resolve), catching: catches)
        case .labeled(let name, let inner):
            let flow = try execute(inner, label: name)
            if case .broke(name) = flow { return .normal }
            return flow
        case .returnStatement(let expression):
            let value = try expression.map { try evaluate($0, expecting: resultType) }
            hasReturned = true
            return .returned(value ?? .void)
        case .throwStatement(let expression):
            let error = try evaluate(expression, expecting: thrownType)
            throw Interruption.thrown(error)
        case .breakStatement(let name): return .broke(label: name)
        case .continueStatement(let name): return .continued(label: name)
        case .fallthroughStatement: return .fellThrough
        case .conditional: return try execute([statement], yieldsValue: yieldsValue)
        case .keyword("yield", let operand): return try yield(operand)
        case .deferStatement, .keyword: return .normal
        }
    }

    /// A `_read` accessor runs as a getter, and a `_modify` one as a setter.
    private func yield(_ operand: ExpressionSyntax) throws -> ControlFlow {
        guard case .inOut(let target) = operand.kind, let newValue = local(named: "newValue") else {
            return .returned(try evaluate(operand, expecting: resultType))
        }
        try interpreter.write(newValue.value, to: place(of: target))
        return .normal
    }
}

extension StatementSyntax {
    /// Whether the statements after it run in the same way, whichever branches it takes.
    fileprivate var confinesDoubt: Bool {
        switch kind {
        case .guardStatement, .declaration, .returnStatement: false
        default: !hasReturn
        }
    }
}
