import StoryboxSyntax

/// Matches values against patterns, and declares what they bind in a scope.
struct PatternMatcher {
    private let scope: Scope
    /// Whether an unknown matches. By default the name of the case decides.
    private let ifUnknown: Bool?
    private var interpreter: Interpreter { scope.interpreter }

    init(_ scope: Scope, ifUnknown: Bool? = nil) {
        self.scope = scope
        self.ifUnknown = ifUnknown
    }

    /// - Parameter type: What the value is declared as, if that is known.
    func match(_ pattern: ExpressionSyntax, _ value: Value, type: RuntimeType = .unspecified) throws -> Bool {
        switch pattern.kind {
        case .wildcard:
            return true
        case .binding(let name):
            scope.declare(
                name, value: try interpreter.convert(value, to: type, at: scope.site(of: pattern)), type: type)
            return true
        case .parenthesized(let inner):
            return try match(inner, value, type: type)
        case .tuple(let elements):
            guard let present = value.unwrapped else { return false }
            return try match(elements, parts(of: present, count: elements.count))
        case .optionalUnwrap(let inner):
            if case .null = value { return false }
            guard case .wrapped(let present) = value else { return try match(inner, value) }
            return try match(inner, present)
        case .typeCheck(let written):
            return try interpreter.cast(value, to: scope.resolve(written)) != nil
        case .cast(.coercion, let inner, let written):
            let type = scope.resolve(written)
            return try interpreter.cast(value, to: type).map { try match(inner, $0, type: type) } ?? false
        default:
            return try matchCase(pattern, value) ?? matchExpression(pattern, value)
        }
    }

    private func match(_ patterns: [ArgumentSyntax], _ values: [Value]) throws -> Bool {
        try patterns.count == values.count && zip(patterns, values).allSatisfy { try match($0.value, $1) }
    }

    private func parts(of value: Value, count: Int) -> [Value] {
        if case .tuple(let tuple) = value { return tuple.elements }
        let isWhole = value.unknown == nil && !value.isUnset
        return isWhole ? [] : Array(repeating: value.unknown.map { .unknown($0.derived()) } ?? .unset, count: count)
    }

    /// Nil if the pattern is no enum's case, but an expression such as a static property.
    private func matchCase(_ pattern: ExpressionSyntax, _ value: Value) throws -> Bool? {
        guard let name = pattern.caseName else { return nil }
        var payload: [ArgumentSyntax]?
        var head = pattern
        if case .call(let callee, let arguments) = pattern.kind {
            payload = arguments
            head = callee
        }
        guard case .member(let base, _) = head.kind else { return nil }

        switch (value, name) {
        case (.unknown(let unknown), _):
            interpreter.branch(on: unknown)
            guard ifUnknown ?? (Presumption.ordinariness(of: name) > 0 || name == "some") else { return false }
            return try (payload ?? []).allSatisfy { argument in
                let part = unknown.derived(named: argument.value.boundName)
                return try PatternMatcher(scope, ifUnknown: true).match(argument.value, .unknown(part))
            }
        case (.wrapped(let present), "some"): return try payload?.first.map { try match($0.value, present) } ?? true
        case (.wrapped, "none") where base == nil: return false
        case (.wrapped(let present), _): return try matchCase(pattern, present)
        case (.null, _): return name == "none"
        default: break
        }
        let type = scope.program.type(of: value)
        var wanted = type.definition
        if let base {
            guard case .type(let named) = try scope.evaluate(base) else { return nil }
            wanted = named.definition
        }
        guard let wanted, wanted.cases.contains(where: { $0.name == name }) else { return payload == nil ? nil : false }
        guard type.definition === wanted, value.caseName == name, let values = value.aggregate?.elements else {
            return false
        }
        guard let payload else { return true }
        // One name may take all the associated values as a tuple, and several may take one tuple apart.
        if payload.count == 1, values.count > 1 { return try match(payload[0].value, Value(tuple: values)) }
        return try match(
            payload, payload.count > 1 && values.count == 1 ? parts(of: values[0], count: payload.count) : values)
    }

    private func matchExpression(_ pattern: ExpressionSyntax, _ value: Value) throws -> Bool {
        let site = scope.site(of: pattern)
        let wanted = try scope.evaluate(pattern, expecting: scope.program.type(of: value))
        if let unknown = value.unknown {
            interpreter.branch(on: unknown)
            return ifUnknown ?? false
        }
        let operands = [CallArgument(.value(wanted)), CallArgument(.value(value))]
        return try interpreter.isTrue(interpreter.operate("~=", on: operands, at: site))
    }
}

extension ExpressionSyntax {
    /// The `loaded` of the pattern `.loaded(let items)` or `State.loaded`.
    var caseName: String? {
        switch kind {
        case .member(_, let name): name.text
        case .call(let callee, _), .optionalUnwrap(let callee): callee.caseName
        default: nil
        }
    }

    fileprivate var boundName: String? {
        if case .binding(let name) = kind { name } else { nil }
    }
}
