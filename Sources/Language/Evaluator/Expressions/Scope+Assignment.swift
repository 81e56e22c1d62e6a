import StoryboxSyntax

extension Scope {
    /// `left = right`.
    func assign(_ right: ExpressionSyntax, to left: ExpressionSyntax) throws -> Value {
        switch left.kind {
        case .optionalChain(let chain):
            return try interpreter.optionalChain { try assign(right, to: chain) }
        case .optionalUnwrap:
            do { return try assignToPlace(right, left) } catch Interruption.endOfChain { return .null(.void) }
        case .wildcard, .tuple:
            let type = try estimatedType(of: left)
            try assign(evaluate(right, expecting: type), to: left)
            return .void
        default:
            return try assignToPlace(right, left)
        }
    }

    private func assignToPlace(_ right: ExpressionSyntax, _ left: ExpressionSyntax) throws -> Value {
        let target = try place(of: left)
        // What is assigned to something unknown is lost, so it need not be evaluated.
        if case .value(.unknown(let unknown)) = target {
            // A formatter would go on as if the setting had not been made.
            if unknown.isLackedByLibrary { interpreter.guess(about: unknown.uses) }
            return .void
        }
        var type = target.type
        if type.isInferred, right.contextualForm != nil, !target.isComputed {
            type = program.type(of: try interpreter.read(target))
        }
        let value = try evaluate(right, expecting: type)
        try interpreter.write(interpreter.convert(value, to: type, at: site(of: right)), to: target)
        return .void
    }

    private func assign(_ value: Value, to left: ExpressionSyntax) throws {
        switch left.kind {
        case .wildcard:
            return
        case .tuple(let elements):
            let unknownParts = value.unknown.map {
                Array(repeating: Value.unknown($0.derived()), count: elements.count)
            }
            for (element, part) in zip(elements, unknownParts ?? value.aggregate?.elements ?? []) {
                try assign(part, to: element.value)
            }
        default:
            try interpreter.assign(value, to: place(of: left), at: site(of: left))
        }
    }
}
