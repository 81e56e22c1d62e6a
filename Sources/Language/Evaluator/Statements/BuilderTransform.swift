import StoryboxSyntax

/// Runs a body as a result builder would have it rewritten: each statement's value is handed to the builder's methods.
struct BuilderTransform {
    private let builder: RuntimeType
    private let scope: Scope
    private var interpreter: Interpreter { scope.interpreter }

    init(_ builder: RuntimeType, in scope: Scope) {
        self.builder = builder
        self.scope = scope
    }

    func result(of statements: [StatementSyntax]) throws -> Value {
        let offset = statements.first?.range.lowerBound ?? 0
        let block = try block(statements, at: offset)
        return has("buildFinalResult") ? try build("buildFinalResult", [(nil, block)], at: offset) : block
    }

    private func block(_ statements: [StatementSyntax], at offset: Int) throws -> Value {
        let statements = scope.active(statements)
        let components = try scope.inBlock {
            scope.hoistDeclarations(in: statements)
            return try statements.compactMap { statement in
                do { return try component(of: statement) } catch {
                    throw scope.locating(error, at: statement.range.lowerBound)
                }
            }
        }
        guard has("buildPartialBlock"), let first = components.first else {
            return try build("buildBlock", components.map { (nil, $0) }, at: offset)
        }
        return try components.dropFirst().reduce(build("buildPartialBlock", [("first", first)], at: offset)) {
            sum, next in
            try build("buildPartialBlock", [("accumulated", sum), ("next", next)], at: offset)
        }
    }

    /// Nil for a statement that adds nothing, such as a declaration.
    private func component(of statement: StatementSyntax) throws -> Value? {
        let offset = statement.range.lowerBound
        switch statement.kind {
        case .expression(let expression):
            return try component(of: expression)
        case .ifStatement:
            return try component(ofChain: statement)
        case .switchStatement(let subject, let items):
            let cases = scope.activeCases(items)
            return try scope.inBlock {
                guard let index = try scope.indexOfCase(matching: scope.evaluate(subject), among: cases) else {
                    return nil
                }
                return try either(
                    block(cases[index].statements, at: offset), index: index, among: cases.indices, at: offset)
            }
        case .forLoop(let loop):
            var components: [Value] = []
            _ = try scope.iterate(loop) {
                components.append(try block(loop.statements, at: offset))
                return nil
            }
            return try build("buildArray", [(nil, Value(array: components))], at: offset)
        case .doStatement(let body, let catches, _) where catches.isEmpty:
            return try block(body, at: offset)
        default:
            _ = try scope.execute(statement)
            return nil
        }
    }

    private func component(of expression: ExpressionSyntax) throws -> Value? {
        if case .infix("=", _, _) = expression.kind {
            _ = try scope.evaluate(expression)
            return nil
        }
        guard has("buildExpression") else {
            let parameters = interpreter.members(named: "buildBlock", of: builder, isStatic: true).functions
                .compactMap(\.function.parameters.first)
            let type =
                parameters.count == 1
                ? scope.program.substitute(parameters[0].type, with: TypeBindings(selfType: builder)) : .unspecified
            return try scope.evaluate(expression, expecting: type)
        }
        let call = Call(
            in: interpreter, arguments: [CallArgument(.syntax(expression, scope))], at: scope.site(of: expression))
        return try interpreter.call(method: "buildExpression", on: .value(.type(builder)), call)
    }

    /// An `if` with each `else if` that follows it.
    private func component(ofChain statement: StatementSyntax) throws -> Value {
        let offset = statement.range.lowerBound
        var branches: [(conditions: [ConditionSyntax], body: [StatementSyntax])] = []
        var rest: [StatementSyntax]? = [statement]
        while rest?.count == 1, case .ifStatement(let conditions, let body, let otherwise) = rest?.first?.kind {
            branches.append((conditions, body))
            rest = otherwise
        }
        if let rest { branches.append(([], rest)) }
        var taken: Value?
        for (index, branch) in branches.enumerated() where taken == nil {
            let value = try scope.inBlock { try scope.holds(branch.conditions) ? block(branch.body, at: offset) : nil }
            taken = try value.map { try either($0, index: index, among: branches.indices, at: offset) }
        }
        if rest != nil, let taken { return taken }
        return try build(
            has("buildOptional") ? "buildOptional" : "buildIf", [(nil, Value(optional: taken))], at: offset)
    }

    /// The branches of a `switch` or of an `if` are the leaves of a balanced tree of `buildEither`s.
    private func either(_ value: Value, index: Int, among range: Range<Int>, at offset: Int) throws -> Value {
        guard range.count > 1 else { return value }
        let middle = range.lowerBound + (range.count + 1) / 2
        let isFirst = index < middle
        let half = isFirst ? range.lowerBound..<middle : middle..<range.upperBound
        let inner = try either(value, index: index, among: half, at: offset)
        return try build("buildEither", [(isFirst ? "first" : "second", inner)], at: offset)
    }

    private func has(_ method: String) -> Bool { builder.definition?.members(named: method).isEmpty == false }

    private func build(_ method: String, _ arguments: Interpreter.Arguments, at offset: Int) throws -> Value {
        try interpreter.call(method, on: .type(builder), arguments, at: scope.site(at: offset))
    }
}
