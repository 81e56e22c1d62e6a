import StoryboxSupport
import StoryboxSyntax

extension Scope {
    /// The value of an expression.
    /// - Parameter expected: It decides what literals and implicit members mean. The result is not converted to it.
    func evaluate(_ expression: ExpressionSyntax, expecting expected: RuntimeType = .unspecified) throws -> Value {
        try interpreter.budget.spend()
        switch expression.kind {
        case .integer(let number) where expected.takesPlainInteger:
            return try Int(exactly: number).map(Value.int) ?? literal(expression, expecting: expected)
        case .integer, .float, .bool, .nilLiteral, .string, .regex, .array, .dictionary, .tuple:
            return try literal(expression, expecting: expected)
        case .keyword("await", let inner):
            let wasAwaiting = isAwaiting
            isAwaiting = true
            defer { isAwaiting = wasAwaiting }
            return try evaluate(inner, expecting: expected)
        case .keyword("repeat", let pattern):
            let values = try expand(pattern)
            return values.count == 1 ? values[0] : Value(tuple: values)
        case .keyword("each", let pack):
            return try element(ofPack: pack)
        case .parenthesized(let inner), .keyword(_, let inner), .inOut(let inner):
            return try evaluate(inner, expecting: expected)
        case .closure(let closure):
            return try makeClosure(closure, expecting: expected, at: site(of: expression))
        case .name, .member, .subscripting, .optionalUnwrap, .forcedUnwrap:
            return try read(expression, expecting: expected)
        case .call(let callee, let arguments):
            let result = try call(expression, callee: callee, arguments: arguments, expecting: expected)
            try interpreter.runDeinitializers()
            return result
        case .infix(let name, let left, let right):
            return try infix(name, left, right, of: expression, expecting: expected)
        default:
            return try evaluateRarer(expression, expecting: expected)
        }
    }

    /// Apart from the common cases, so that recursion through those uses little of the stack.
    private func evaluateRarer(_ expression: ExpressionSyntax, expecting expected: RuntimeType) throws -> Value {
        switch expression.kind {
        case .prefix(let name, let operand):
            return try unary(name, operand, fixity: "prefix", expecting: expected)
        case .postfix(let name, let operand):
            return try unary(name, operand, fixity: "postfix", expecting: expected)
        case .ternary(let condition, let first, let second):
            return try choose(first, or: second, by: isTrue(condition), expecting: expected)
        case .optionalChain(let chain):
            return try typingNil(interpreter.optionalChain { try evaluate(chain, expecting: expected) }, of: expression)
        case .sequence(let sequence):
            return try evaluate(program.operators.fold(sequence), expecting: expected)
        case .cast(let kind, let operand, let type):
            return try cast(operand, kind, to: resolve(type))
        case .tryExpression(let kind, let operand):
            return try typingNil(attempt(operand, kind, expecting: expected), of: expression)
        case .statement(let statement):
            return try value(of: statement, expecting: expected)
        case .keyPath(let path):
            return .keyPath(try keyPath(path, expecting: expected))
        case .type(let type):
            return .type(resolve(type))
        case .macro(let name, let arguments):
            return try macro(name, arguments, expecting: expected)
        case .postfixConditional(let base, let conditional):
            let value = try evaluate(base)
            guard let suffix = program.conditions.activeElements(of: conditional).first else { return value }
            let outer = placeholder
            placeholder = value
            defer { placeholder = outer }
            return try evaluate(suffix, expecting: expected)
        case .placeholder:
            return placeholder ?? .void
        default:
            throw Interruption.trap(.unsupported("a pattern stands where a value should"))
        }
    }

    /// `flag ? 1 : 0.5` is a `Double` whichever branch is taken.
    private func choose(
        _ first: ExpressionSyntax, or second: ExpressionSyntax, by isFirst: Bool, expecting expected: RuntimeType
    )
        throws -> Value
    {
        let taken = isFirst ? first : second
        let other = isFirst ? second : first
        guard expected.isAbstract else { return try evaluate(taken, expecting: expected) }
        var otherType = RuntimeType.unspecified
        switch (taken.contextualForm, other.contextualForm) {
        case (_?, nil), (_?, .float), (_, .nilLiteral): otherType = try estimatedType(of: other)
        default: break
        }
        // `flag ? .white : Theme.ink` is most likely of the type that has `ink`.
        if otherType.isInferred, case .member = taken.contextualForm, case .member(let base?, _) = other.kind {
            otherType = try typeNamed(by: base) ?? otherType
        }
        let value = try evaluate(taken, expecting: otherType.withoutOptional.isAbstract ? expected : otherType)
        guard otherType.optionalDepth > 0, !value.isOptional, value.unknown == nil else { return value }
        if case .pending = value { return value }
        return .wrapped(value)
    }

    /// A nil keeps the type that it stands for, so that the `0` of `item?.price ?? 0` is a `Double`.
    private func typingNil(_ value: Value, of expression: ExpressionSyntax) throws -> Value {
        guard case .null(let wrapped) = value, wrapped.isInferred else { return value }
        return .null(try estimatedType(of: expression).withoutOuterOptional)
    }

    private func cast(_ operand: ExpressionSyntax, _ kind: CastKind, to type: RuntimeType) throws -> Value {
        let site = site(of: operand)
        if case .coercion = kind {
            let value = try interpreter.convert(evaluate(operand, expecting: type), to: type, at: site)
            guard !program.isSubtype(program.type(of: value), of: type) else { return value }
            return try interpreter.bridge(value, to: type) ?? value
        }
        let value = try evaluate(operand)
        if var unknown = value.unknown {
            unknown.type = type.withoutOptional
            if case .check = kind { unknown = unknown.presuming(false) }
            return .unknown(unknown)
        }
        let result = try interpreter.cast(value, to: type)
        switch kind {
        case .check: return .bool(result != nil)
        case .conditional: return result.map(Value.wrapped) ?? .null(type)
        default:
            guard let result else {
                throw Interruption.fatal("could not cast a value of type '\(program.type(of: value))' to '\(type)'")
            }
            return result
        }
    }

    private func attempt(_ operand: ExpressionSyntax, _ kind: TryKind, expecting expected: RuntimeType) throws -> Value
    {
        do {
            let value = try evaluate(operand, expecting: expected)
            return kind == .optional && !value.isOptional && value.unknown == nil ? .wrapped(value) : value
        } catch Interruption.thrown(let error) where kind != .plain {
            guard kind == .optional else { throw Interruption.trap(interpreter.trap(for: Interruption.thrown(error))) }
            return .null(.unspecified)
        }
    }

    /// An `if` or a `switch` as an expression.
    private func value(of statement: StatementSyntax, expecting expected: RuntimeType) throws -> Value {
        let outer = resultType
        resultType = expected
        defer { resultType = outer }
        guard case .returned(let value) = try execute(statement, yieldsValue: true) else { return .void }
        return value
    }

    private func macro(_ name: NameSyntax, _ arguments: [ArgumentSyntax], expecting expected: RuntimeType) throws
        -> Value
    {
        let site = site(at: name.offset)
        if let value = Value(sourceMacro: name.text, at: site) { return value }
        if name.text == "selector", let method = arguments.first?.value.selectorName {
            return try interpreter.make(program.libraryType("Selector"), [(nil, .string(method))], at: site)
        }
        // A library supplies `#colorLiteral` and the like as functions.
        let overloads = program.functions(named: name.text + "Macro", from: context.file)
        var call = Call(
            in: interpreter, arguments: arguments.map { CallArgument($0, in: self) }, expected: expected, at: site)
        let result = try call.perform(overloads, in: Enclosure())
        let cause = UnknownCause.other("#" + name.text, reason: "Storybox does not expand this macro")
        return result ?? .unknown(UnknownValue(cause, at: site))
    }

}

extension Value {
    /// `#line`, `#file` and the like.
    init?(sourceMacro name: String, at site: CodeSite) {
        switch name {
        case "line": self = .int(site.location.line)
        case "column": self = .int(site.location.column)
        case "file", "fileID", "filePath": self = .string(site.location.file)
        case "function": self = .string(site.context.functionName?() ?? site.file.module)
        default: return nil
        }
    }
}

extension UnknownValue {
    /// The unknown result of a test of this one.
    func presuming(_ truth: Bool) -> UnknownValue {
        var result = derived(type: .bool)
        result.presumed = .bool(truth)
        return result
    }
}

extension RuntimeType {
    fileprivate var takesPlainInteger: Bool {
        switch self {
        case .integer(.int): true
        case .inferred(let constraints): constraints.isEmpty
        default: false
        }
    }
}

extension ExpressionSyntax {
    /// The method that `#selector` names, as `tap` or `tap(_:with:)`.
    fileprivate var selectorName: String? {
        switch kind {
        case .name(let name), .member(_, let name):
            name.text + (name.argumentLabels.map { "(" + $0.map { ($0 ?? "_") + ":" }.joined() + ")" } ?? "")
        case .cast(_, let method, _), .parenthesized(let method):
            method.selectorName
        default:
            nil
        }
    }
}
