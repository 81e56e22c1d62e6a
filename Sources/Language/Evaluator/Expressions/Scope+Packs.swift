import StoryboxSyntax

/// `each` has been asked for an element beyond the last.
private struct EndOfPack: Error {}

// A parameter pack is kept as an array.
extension Scope {
    /// `repeat pattern` evaluates the pattern once for each position in the packs that it names.
    func expand(_ pattern: ExpressionSyntax) throws -> [Value] {
        let outer = packPosition
        defer { packPosition = outer }
        var values: [Value] = []
        do {
            while true {
                packPosition = values.count
                values.append(try evaluate(pattern))
            }
        } catch is EndOfPack {
            return values
        }
    }

    /// `each pack`.
    func element(ofPack pack: ExpressionSyntax) throws -> Value {
        let value = try evaluate(pack)
        guard let elements = value.aggregate?.elements else {
            if case .type = value {
                throw Interruption.trap(.unsupported("a pack of types is expanded"))
            }
            guard packPosition == 0, program.type(of: value) != .void else { throw EndOfPack() }
            return value
        }
        guard packPosition < elements.count else { throw EndOfPack() }
        return elements[packPosition]
    }

    /// The arguments of a call, with each `repeat` among them expanded.
    func callArguments(_ written: [ArgumentSyntax]) throws -> [CallArgument] {
        var arguments: [CallArgument] = []
        arguments.reserveCapacity(written.count)
        for argument in written {
            guard case .keyword("repeat", let pattern) = argument.value.kind else {
                arguments.append(CallArgument(argument, in: self))
                continue
            }
            arguments += try expand(pattern).enumerated().map { position, value in
                CallArgument(.value(value), label: position == 0 ? argument.label : nil)
            }
        }
        return arguments
    }
}
