import StoryboxSyntax

/// The statements that match patterns: `switch`, `for` and `do`.
extension Scope {
    func executeSwitch(_ subject: ExpressionSyntax, _ items: [SwitchItem], yieldsValue: Bool) throws
        -> ControlFlow
    {
        let cases = activeCases(items)
        return try inBlock {
            guard let first = try indexOfCase(matching: evaluate(subject), among: cases) else { return .normal }
            for matched in cases[first...] {
                switch try execute(matched.statements, yieldsValue: yieldsValue) {
                case .fellThrough: continue
                case .broke(nil): return .normal
                case let flow: return flow
                }
            }
            return .normal
        }
    }

    func activeCases(_ items: [SwitchItem]) -> [CaseSyntax] {
        items.flatMap { item in
            switch item {
            case .switchCase(let switchCase): [switchCase]
            case .conditional(let conditional): activeCases(program.conditions.activeElements(of: conditional))
            }
        }
    }

    /// Runs `body` for each element, until it gives the way in which the loop ends.
    func iterate(_ loop: ForLoopSyntax, _ body: () throws -> ControlFlow?) throws -> ControlFlow {
        let site = site(of: loop.sequence)
        let elementType = loop.type.map(resolve) ?? .unspecified
        let sequence =
            if case .keyword("repeat", let pattern) = loop.sequence.kind {
                Value(array: try expand(pattern))
            } else {
                try evaluate(loop.sequence, expecting: elementType.isInferred ? .unspecified : .array(elementType))
            }
        let declaredType = if case .array(let array) = sequence { array.type } else { elementType }
        var iterator = try ValueIterator(sequence, isAsync: loop.isAsync, in: interpreter, at: site)
        while let element = try iterator.next() {
            let ending: ControlFlow? = try inBlock {
                guard try PatternMatcher(self).match(loop.pattern, element, type: declaredType) else { return nil }
                return try loop.filter.map { try isTrue($0, ifUnknown: true) } ?? true ? body() : nil
            }
            if let ending { return ending }
        }
        return .normal
    }

    func execute(_ body: [StatementSyntax], throwing type: RuntimeType?, catching catches: [CaseSyntax]) throws
        -> ControlFlow
    {
        do {
            let outer = thrownType
            thrownType = type ?? outer
            defer { thrownType = outer }
            return try execute(body)
        } catch Interruption.thrown(let error) {
            return try inBlock {
                guard let index = try indexOfCase(matching: error, among: catches) else {
                    throw Interruption.thrown(error)
                }
                if catches[index].labels.isEmpty { declare("error", value: error) }
                return try execute(catches[index].statements)
            }
        }
    }
}
