import StoryboxSyntax

extension Scope {
    func infix(
        _ name: String, _ left: ExpressionSyntax, _ right: ExpressionSyntax, of expression: ExpressionSyntax,
        expecting expected: RuntimeType
    ) throws -> Value {
        let site = site(at: right.range.lowerBound)
        let standard = StandardOperator(name)
        switch standard {
        case .assign: return try assign(right, to: left)
        case .and, .or: return try logical(name, left, right, isDecidedBy: standard == .or, at: site)
        case .coalesce: return try coalesce(left, right, expecting: expected)
        case .compound(let operation): return try compound(name, operation, left, right, at: site)
        case nil:
            let operands = [left, right].map { CallArgument(.syntax($0, self)) }
            return try interpreter.operate(name, on: operands, expecting: expected, at: site)
        default: break
        }
        if let sum = try sum(name, left, right, of: expression, expecting: expected, at: site) { return sum }
        var hint = standard?.operandType(forResult: expected) ?? .unspecified
        // In `let sum: Expression = 1 + "x"`, the literals are expressions.
        if standard?.isComparison == false, expected.withoutOptional.definition?.isOwnLiteralType == true {
            hint = expected.withoutOptional
        }
        let operands = try operands(left, right, of: standard, hint: hint, result: expected)
        if case .value(let first) = operands.0, case .value(let second) = operands.1 {
            if let standard,
                let result = try ScalarOperation(standard, first, second).result(within: &interpreter.budget)
            {
                return result
            }
            if case .pending = first, case .pending = second { return .pending(PendingValue(expression, in: self)) }
        }
        let result = try interpreter.operate(
            name, on: [CallArgument(operands.0), CallArgument(operands.1)], expecting: expected, at: site)
        // The other operand was no guide to the member's type, so it waits for the type that is wanted of the result.
        guard result.unknown != nil, expected.isAbstract, expression.leadingMember != nil else { return result }
        if case .value(.unknown) = operands.1 { return result }
        return .pending(PendingValue(expression, in: self))
    }

    /// In `.now() + delay`, only the result tells the type of the left operand. Nil for an expression of another form.
    private func sum(
        _ name: String, _ left: ExpressionSyntax, _ right: ExpressionSyntax, of expression: ExpressionSyntax,
        expecting expected: RuntimeType, at site: CodeSite
    ) throws -> Value? {
        let type = expected.withoutOptional
        guard type.definition != nil, let member = expression.leadingMember,
            interpreter.hasImplicitMember(member.text, in: type)
        else { return nil }
        let first = try evaluate(left, expecting: type)
        let second: CallArgument.Content =
            right.contextualForm == nil ? .value(try evaluate(right)) : .syntax(right, self)
        return try interpreter.operate(
            name, on: [CallArgument(.value(first)), CallArgument(second)], expecting: type, at: site)
    }

    /// Evaluates the operand that has a type of its own first, so that the other can take that type.
    private func operands(
        _ left: ExpressionSyntax, _ right: ExpressionSyntax, of operation: StandardOperator?, hint: RuntimeType,
        result: RuntimeType
    )
        throws -> (CallArgument.Content, CallArgument.Content)
    {
        func following(_ known: Value, _ other: ExpressionSyntax) throws -> CallArgument.Content {
            if case .pending = known { return .value(try evaluate(other, expecting: hint)) }
            let type = program.type(of: known)
            // A type's own `*` may take anything for its other operand, so its overloads must decide.
            let isOverloaded = type.standardName == nil && operation?.hasOperandsOfOneType != true
            if isOverloaded, other.contextualForm != nil { return .syntax(other, self) }
            return .value(try evaluate(other, expecting: isOverloaded || operation == .match ? .unspecified : type))
        }

        switch (left.contextualForm, right.contextualForm) {
        case (nil, let form):
            // Only the other operand can choose between functions that differ in nothing but their results.
            var type = hint
            if hint.isInferred, case .call(_, let arguments) = left.kind, arguments.isEmpty, case .string = form {
                type = .string
            }
            let first = try evaluate(left, expecting: type)
            return (.value(first), try following(first, right))
        case (_, nil):
            let second = try evaluate(right, expecting: hint)
            return (try following(second, left), .value(second))
        case (let first?, let second?):
            // In `.degrees(90) * 2`, the member is most likely one of the result's type.
            func isMemberOfResult(_ form: ContextualForm) -> Bool {
                guard case .member(let name) = form, hint.isAbstract, operation?.hasOperandsOfOneType == false else {
                    return false
                }
                return interpreter.hasImplicitMember(name, in: result.withoutOptional)
            }

            if isMemberOfResult(first) {
                let value = try evaluate(left, expecting: result.withoutOptional)
                return (.value(value), try following(value, right))
            }
            if isMemberOfResult(second) {
                let value = try evaluate(right, expecting: result.withoutOptional)
                return (try following(value, left), .value(value))
            }
            let type = hint.isAbstract ? defaultType(first, second) : hint
            return (.value(try evaluate(left, expecting: type)), .value(try evaluate(right, expecting: type)))
        }
    }

    /// What two operands are taken for when neither has a type: `1 / 2.0` and `2 * .pi` are of `Double`s.
    private func defaultType(_ first: ContextualForm, _ second: ContextualForm) -> RuntimeType {
        for form in [first, second] {
            switch form {
            case .float: return .double
            case .member(let name):
                if let type = [RuntimeType.double, .int].first(where: { interpreter.hasImplicitMember(name, in: $0) }) {
                    return type
                }
            default: continue
            }
        }
        return .unspecified
    }

    /// `left += right` and the like.
    private func compound(
        _ name: String, _ operation: StandardOperator, _ left: ExpressionSyntax, _ right: ExpressionSyntax,
        at site: CodeSite
    ) throws -> Value {
        if case .optionalChain(let chain) = left.kind {
            return try interpreter.optionalChain { try compound(name, operation, chain, right, at: site) }
        }
        var target: Place
        do { target = try place(of: left) } catch Interruption.endOfChain where left.isOptionalUnwrap {
            return .null(.void)
        }
        if try interpreter.read(target).isOptional { target = try interpreter.unwrap(target, or: .trap(.unwrappedNil)) }
        let type = program.type(of: try interpreter.read(target))
        guard type.standardName != nil else {
            return try interpreter.operate(
                name, on: [CallArgument(.place(target)), CallArgument(.syntax(right, self))], at: site)
        }
        let operand = try evaluate(right, expecting: type)
        if operation == .add, try interpreter.read(target).unknown == nil,
            try interpreter.append(operand, to: target, of: type, at: site)
        {
            return .void
        }
        if let result = try ScalarOperation(operation, interpreter.read(target), operand).result(
            within: &interpreter.budget)
        {
            try interpreter.write(result, to: target)
            return .void
        }
        return try interpreter.operate(
            name, on: [CallArgument(.place(target)), CallArgument(.value(operand))], at: site)
    }

    func unary(_ name: String, _ operand: ExpressionSyntax, fixity: String, expecting expected: RuntimeType) throws
        -> Value
    {
        let site = site(of: operand)
        let isStandard = ["-", "+", "!", "~", "...", "..<"].contains(name)
        guard isStandard else {
            return try interpreter.operate(
                name, on: [CallArgument(.syntax(operand, self))], fixity: fixity, expecting: expected, at: site)
        }
        let isRange = name.hasPrefix("..")
        let hint = isRange ? StandardOperator.closedRange.operandType(forResult: expected) : expected.withoutOptional
        var value = try evaluate(operand, expecting: hint)
        if case .pending = value, !isRange { value = try interpreter.convert(value, to: .double, at: site) }
        if isRange {
            let typeName =
                fixity == "postfix" ? "PartialRangeFrom" : name == "..." ? "PartialRangeThrough" : "PartialRangeUpTo"
            return value.unknown == nil ? interpreter.range(typeName, [value]) : value
        }
        return try ScalarOperation.result(ofPrefix: name, on: value.unwrapped ?? value)
            ?? interpreter.operate(
                name, on: [CallArgument(.value(value))], fixity: fixity, expecting: expected, at: site)
    }
}

extension ExpressionSyntax {
    fileprivate var isOptionalUnwrap: Bool {
        if case .optionalUnwrap = kind { true } else { false }
    }
}
