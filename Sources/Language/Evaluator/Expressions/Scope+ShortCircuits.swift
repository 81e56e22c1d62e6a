import StoryboxSyntax

/// `&&`, `||` and `??`, which may leave their second operand unevaluated.
extension Scope {
    func logical(
        _ name: String, _ left: ExpressionSyntax, _ right: ExpressionSyntax, isDecidedBy decisive: Bool,
        at site: CodeSite
    )
        throws -> Value
    {
        let first = try evaluate(left)
        switch first.unwrapped {
        case .bool(let truth):
            return truth == decisive ? .bool(truth) : try evaluate(right)
        case .unknown(let unknown):
            // The other operand may settle it, whatever the unknown is.
            let second = try evaluate(right)
            if case .bool(decisive) = second { return second }
            guard let other = second.unknown, unknown.presumedTruth != decisive else {
                return .unknown(unknown.presuming(unknown.presumedTruth))
            }
            return .unknown(unknown.joined(with: other).presuming(other.presumedTruth))
        default:
            return try interpreter.operate(
                name, on: [CallArgument(.value(first)), CallArgument(.syntax(right, self))], at: site)
        }
    }

    func coalesce(_ left: ExpressionSyntax, _ right: ExpressionSyntax, expecting expected: RuntimeType) throws
        -> Value
    {
        var hint = expected.withoutOptional
        // The fallback may be all that tells a generic call its result, as in `setting("name") ?? "none"`.
        if hint.isAbstract, case .call(_, let arguments) = left.kind, arguments.allSatisfy(\.value.isText) {
            hint = try estimatedType(of: right).withoutOptional
        }
        switch try evaluate(left, expecting: hint.isAbstract ? .unspecified : .optional(hint)) {
        case .null(let wrapped):
            return try evaluate(right, expecting: wrapped.isAbstract ? expected : wrapped)
        case .wrapped(let value):
            // With an optional on the right, the result is one too.
            guard !value.isOptional, right.contextualForm == nil else { return value }
            return try estimatedType(of: right).optionalDepth > 0 ? .wrapped(value) : value
        case .unknown(let unknown):
            return .unknown(try presuming(right, for: unknown, expecting: expected))
        case .pending(let pending):
            return .pending(pending)
        case let value:
            // The program may have a `??` of its own, as many have for a binding to an optional.
            guard program.entries["??"] != nil || interpreter.value(value, hasMember: "??") else { return value }
            var operands = [CallArgument(.value(value)), CallArgument(.syntax(right, self))]
            return try interpreter.applyDeclared(
                "??", to: &operands, fixity: nil, expecting: expected, at: site(of: right)) ?? value
        }
    }

    /// What the program falls back on is the best guess at an unknown truth or number.
    private func presuming(_ fallback: ExpressionSyntax, for unknown: UnknownValue, expecting expected: RuntimeType)
        throws
        -> UnknownValue
    {
        var unknown = unknown
        if case .bool(let truth) = fallback.kind { unknown.presumed = .bool(truth) }
        if unknown.type.isInferred, case .string = fallback.kind { unknown.type = .string }
        return unknown
    }
}

extension ExpressionSyntax {
    fileprivate var isText: Bool {
        if case .string = kind { true } else { false }
    }
}
