import StoryboxSupport
import StoryboxSyntax

/// Tells the type of an expression without evaluating it, from declarations and from the variables that are in reach.
///
/// Values carry their types, so this is needed only where there is no value: for the branch that is not taken, a chain
/// that meets nil, or a closure that is mapped over nothing. Where it cannot be sure it gives `unspecified`.
struct TypeEstimator {
    let scope: Scope
    /// The parameters and constants of the closures that it has looked into, innermost last.
    var variables: [(name: String, type: RuntimeType)] = []

    var interpreter: Interpreter { scope.interpreter }
    var program: Program { scope.program }

    init(in scope: Scope) {
        self.scope = scope
    }

    func type(of expression: ExpressionSyntax) throws -> RuntimeType {
        try interpreter.budget.spend()
        switch expression.kind {
        case .integer: return .int
        case .float: return .double
        case .bool, .cast(.check, _, _): return .bool
        case .string: return .string
        case .nilLiteral: return .optional(.unspecified)
        case .array(let elements): return try type(ofArray: elements)
        case .dictionary(let pairs):
            let (key, value) = try (commonType(of: pairs.map(\.key)), commonType(of: pairs.map(\.value)))
            guard case .metatype(let keys) = key, case .metatype(let values) = value else {
                return .dictionary(key, value)
            }
            return .metatype(.dictionary(keys, values))
        case .tuple(let elements):
            return .tuple(try elements.map { RuntimeType.Field(label: $0.label, type: try type(of: $0.value)) })
        case .name(let name): return try type(of: name)
        case .member(let base?, let name): return try interpreter.type(ofMember: name.text, in: type(of: base))
        case .call(let callee, let arguments): return try result(ofCalling: callee, arguments)
        case .subscripting(let base, let arguments): return try result(ofSubscripting: type(of: base), arguments)
        case .parenthesized(let inner), .tryExpression(.plain, let inner), .tryExpression(.forced, let inner),
            .keyword("await", let inner):
            return try type(of: inner)
        case .optionalUnwrap(let base), .forcedUnwrap(let base): return try type(of: base).withoutOuterOptional
        case .optionalChain(let inner), .tryExpression(.optional, let inner):
            return .optional(try type(of: inner).withoutOuterOptional)
        case .cast(.conditional, _, let written): return .optional(scope.resolve(written))
        case .cast(_, _, let written): return scope.resolve(written)
        case .prefix("-", let operand), .prefix("!", let operand):
            let type = try type(of: operand)
            return type.standardName == nil ? .unspecified : type
        case .infix(let name, let left, let right): return try result(ofOperator: name, left, right)
        case .ternary(_, let first, let second): return try commonType(of: [first, second])
        default: return .unspecified
        }
    }

    private func type(ofArray elements: [ExpressionSyntax]) throws -> RuntimeType {
        let element = try commonType(of: elements)
        // `[Int]` is a type, and no array of one.
        if elements.count == 1, case .metatype(let instance) = element { return .metatype(.array(instance)) }
        return .array(element)
    }

    /// A literal takes the type of those beside it, and has its own only if they are all literals.
    private func commonType(of expressions: [ExpressionSyntax]) throws -> RuntimeType {
        let typed = expressions.filter { $0.contextualForm == nil }
        let types = try (typed.isEmpty ? expressions : typed).map(type)
        guard !types.contains(where: \.isInferred) else { return .unspecified }
        let common = program.commonType(of: types)
        guard common.withoutOptional != .any else { return .unspecified }
        let hasNil = expressions.contains { if case .nilLiteral = $0.kind { true } else { false } }
        return hasNil ? .optional(common.withoutOuterOptional) : common
    }

    private func type(of name: NameSyntax) throws -> RuntimeType {
        if let variable = variables.last(where: { $0.name == name.text }) { return variable.type }
        if let local = scope.local(named: name.text) { return type(of: local) }
        if let receiver = try scope.receiver(havingMember: name.text) {
            return try interpreter.type(ofMember: name.text, in: program.type(of: interpreter.read(receiver)))
        }
        if let local = scope.scriptLocal(named: name.text) { return type(of: local) }
        if let type = scope.type(named: name) { return .metatype(type) }
        let property = program.topLevel(named: name.text, from: scope.context.file).first?.table.properties[name.text]
        return try property?.first.map(interpreter.declaredType) ?? .unspecified
    }

    private func type(of local: Local) -> RuntimeType {
        guard let variable = local.variable else { return .unspecified }
        return variable.type.isIncomplete ? program.type(of: variable.value) : variable.type
    }

    private func result(ofOperator name: String, _ left: ExpressionSyntax, _ right: ExpressionSyntax) throws
        -> RuntimeType
    {
        guard let operation = StandardOperator(name) else { return .unspecified }
        switch operation {
        case .assign, .compound:
            return .unspecified
        case _ where operation.isComparison || operation == .and || operation == .or:
            return .bool
        case .coalesce:
            let present = try type(of: left).withoutOuterOptional
            if case .nilLiteral = right.kind { return .optional(present) }
            guard right.contextualForm == nil else { return present }
            let fallback = try type(of: right)
            return present.isInferred || fallback.isInferred
                ? .unspecified : program.commonType(of: [present, fallback])
        case .range, .closedRange:
            let name = operation == .range ? "Range" : "ClosedRange"
            return program.libraryType(name, arguments: [try commonType(of: [left, right])])
        case .shiftLeft, .shiftRight:
            return left.contextualForm == nil ? try type(of: left) : .unspecified
        default:
            return try program.result(ofArithmeticOn: type(of: left), type(of: right))
        }
    }

    /// What a closure gives, if it is one expression, or ends in its only `return`.
    func result(of closure: ClosureSyntax, given parameters: [RuntimeType]) throws -> RuntimeType {
        if let written = closure.result { return scope.resolve(written) }
        guard let last = closure.statements.last else { return .void }
        var inner = self
        inner.variables += closure.captures.filter { $0.value != nil || $0.ownership != nil }.map {
            ($0.name, .unspecified)
        }
        let names = closure.parameters?.map(\.name) ?? (0..<closure.anonymousParameterCount).map { "$\($0)" }
        let types = names.count > 1 && parameters.count == 1 ? parameters[0].parts : parameters
        for (index, name) in names.enumerated() {
            let written = closure.parameters?[index].type.map(scope.resolve)
            inner.variables.append((name, written ?? types.dropFirst(index).first ?? .unspecified))
        }
        for statement in closure.statements.dropLast() {
            guard !statement.hasReturn, try inner.declare(statement) else { return .unspecified }
        }
        switch last.kind {
        case .returnStatement(let expression?): return try inner.type(of: expression)
        case .expression(let expression) where closure.statements.count == 1: return try inner.type(of: expression)
        default: return .unspecified
        }
    }

    /// False if the statement declares something that it cannot follow.
    private mutating func declare(_ statement: StatementSyntax) throws -> Bool {
        if case .guardStatement = statement.kind { return false }
        guard case .declaration(let declaration) = statement.kind else { return true }
        guard case .variables(let declared, _) = declaration.kind else { return false }
        for variable in declared {
            guard let name = variable.name else { return false }
            let type = try variable.type.map(scope.resolve) ?? variable.initialValue.map(type)
            variables.append((name, type ?? .unspecified))
        }
        return true
    }
}

extension Program {
    /// Only the operators of the standard types are known to give what they take.
    func result(ofArithmeticOn first: RuntimeType, _ second: RuntimeType) -> RuntimeType {
        let isStandard = first.standardName != nil && first.optionalDepth == 0 && first == second
        guard isStandard || (first.isNumber && second.isNumber) else { return .unspecified }
        let common = commonType(of: [first, second])
        return common == .any ? .unspecified : common
    }
}

extension Scope {
    func estimatedType(of expression: ExpressionSyntax) throws -> RuntimeType {
        try TypeEstimator(in: self).type(of: expression)
    }
}
