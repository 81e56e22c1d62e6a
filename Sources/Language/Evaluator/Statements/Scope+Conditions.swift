import StoryboxSyntax

extension Scope {
    /// Whether every clause holds. What they bind is declared in the current block.
    /// - Parameter ifUnknown: What an unknown counts as. By default its name decides.
    func holds(_ conditions: [ConditionSyntax], ifUnknown: Bool? = nil) throws -> Bool {
        try conditions.allSatisfy { condition in
            switch condition {
            case .expression(let expression):
                return try isTrue(expression, ifUnknown: ifUnknown)
            case .optionalBinding(let pattern, let written, let expression):
                let type = written.map(resolve) ?? .unspecified
                let value = try evaluate(expression, expecting: type.isInferred ? type : .optional(type))
                guard let present = presentValue(in: value, ifUnknown: ifUnknown) else { return false }
                let declared = written == nil ? try protocolType(of: expression, giving: present) : nil
                return try PatternMatcher(self).match(pattern, present, type: declared ?? type)
            case .match(let pattern, let expression):
                return try PatternMatcher(self, ifUnknown: ifUnknown).match(pattern, evaluate(expression))
            case .availability(let versions, let isNegated):
                return program.conditions.isAvailable(versions) != isNegated
            }
        }
    }

    func isTrue(_ expression: ExpressionSyntax, ifUnknown: Bool? = nil) throws -> Bool {
        try interpreter.isTrue(evaluate(expression, expecting: .bool), ifUnknown: ifUnknown)
    }

    private func presentValue(in optional: Value, ifUnknown: Bool?) -> Value? {
        switch optional {
        case .null: return nil
        case .wrapped(let value): return value
        case .unknown(let unknown):
            interpreter.branch(on: unknown)
            return !unknown.isRecursive && (ifUnknown ?? unknown.isPresumedPresent) ? optional : nil
        default: return optional
        }
    }

    /// The first case of a `switch`, or the first `catch`, that a value matches. Its bindings are declared.
    func indexOfCase(matching value: Value, among cases: [CaseSyntax]) throws -> Int? {
        if let unknown = value.unknown { return try indexOfOrdinaryCase(for: unknown, among: cases) }
        return try cases.firstIndex { candidate in
            try candidate.labels.isEmpty
                || candidate.labels.contains { label in
                    let count = locals.count
                    if try PatternMatcher(self).match(label.pattern, value),
                        try label.filter.map({ try isTrue($0) }) ?? true
                    {
                        return true
                    }
                    locals.removeSubrange(count...)
                    return false
                }
        }
    }

    private func indexOfOrdinaryCase(for unknown: UnknownValue, among cases: [CaseSyntax]) throws -> Int? {
        interpreter.branch(on: unknown)
        let scores = cases.map { Presumption.ordinariness(of: $0.labels.first?.pattern.caseName ?? "") }
        guard let index = scores.max().flatMap(scores.firstIndex) else { return nil }
        if let pattern = cases[index].labels.first?.pattern {
            _ = try PatternMatcher(self, ifUnknown: true).match(pattern, .unknown(unknown))
        }
        return index
    }
}

extension Interpreter {
    /// The value of a condition. For an unknown it is a guess.
    package func isTrue(_ value: Value, ifUnknown: Bool? = nil) throws -> Bool {
        if case .bool(let truth) = value.unwrapped { return truth }
        let interruption = value.mismatch(expected: "a Bool")
        guard case .unknown(let unknown) = interruption else { throw interruption }
        branch(on: unknown)
        return ifUnknown ?? unknown.presumedTruth
    }
}
