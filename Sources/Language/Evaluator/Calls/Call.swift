import StoryboxSyntax

/// One call, from its arguments as they are written to the function that takes them.
struct Call {
    /// A function, and for each of its parameters the arguments that it takes.
    struct Choice {
        let overload: Overload
        let slots: [Range<Int>]

        var function: FunctionDefinition { overload.function }
    }

    let interpreter: Interpreter
    var arguments: [CallArgument]
    /// The type that is wanted of the result.
    var expected: RuntimeType
    let site: CodeSite
    /// Whether the arguments must fit even the only function with their labels. An operator has no labels to go by.
    var isStrict = false
    /// Whether a place may go to a parameter that is not `inout`, as an operator's operands do.
    var passesPlacesImplicitly = false
    /// Whether it stands after an `await`, and so means the `async` one of two functions that are otherwise alike.
    var isAwaited = false

    init(
        in interpreter: Interpreter, arguments: [CallArgument], expected: RuntimeType = .unspecified, at site: CodeSite
    ) {
        self.interpreter = interpreter
        self.arguments = arguments
        self.expected = expected
        self.site = site
    }

    var program: Program { interpreter.program }

    /// Calls the overload that suits the arguments best. Nil if none takes them.
    mutating func perform(_ overloads: [Overload], in enclosure: Enclosure) throws -> Value? {
        guard let choice = try choose(from: overloads, in: enclosure) else { return nil }
        return try interpreter.run(bind(choice, in: enclosure), at: site)
    }

    /// Chooses by labels, and then by how well the values fit.
    mutating func choose(from overloads: [Overload], in enclosure: Enclosure) throws -> Choice? {
        var choices = choices(among: overloads)
        try dropMistakenRecursion(from: &choices, in: enclosure)
        guard choices.count > 1 || (isStrict && !choices.isEmpty) else { return choices.first }
        try evaluateTypedArguments(for: choices)
        if let best = try best(of: choices, in: enclosure) { return best }
        if arguments.contains(where: { $0.declaredType != nil }) {
            for index in arguments.indices { arguments[index].declaredType = nil }
            if let best = try best(of: choices, in: enclosure) { return best }
        }
        // The program compiles, so one of its own functions is meant even if the evaluator cannot see why.
        return isStrict ? nil : choices.first { !$0.function.context.file.isLibrary } ?? choices.first
    }

    /// `func dequeue(_ id: CellID) { dequeue(id.rawValue) }` means an overload that Storybox may lack, and not itself.
    /// An unknown argument, too, is taken to be meant for another overload.
    private mutating func dropMistakenRecursion(from choices: inout [Choice], in enclosure: Enclosure) throws {
        guard let index = choices.firstIndex(where: { $0.function.context === site.context }),
            choices[index].function.extendsForeignType || choices.count > 1, !isStrict
        else { return }
        try evaluateTypedArguments(for: choices)
        let hasUnknown = arguments.contains { if case .value(.unknown) = $0.content { true } else { false } }
        guard hasUnknown || choices[index].function.extendsForeignType else { return }
        var strict = self
        strict.isStrict = true
        if try strict.best(of: [choices[index]], in: enclosure) == nil { choices.remove(at: index) }
    }

    /// The overloads that have the labels of the arguments.
    func choices(among overloads: [Overload]) -> [Choice] {
        overloads.compactMap { overload in
            slots(for: overload.function.parameters).map { Choice(overload: overload, slots: $0) }
        }
    }

    func best(of choices: [Choice], in enclosure: Enclosure) throws -> Choice? {
        let fit = OverloadFit(of: self, in: enclosure)
        var best: (choice: Choice, rank: [Int])?
        for choice in choices {
            guard let rank = try fit.rank(of: choice) else { continue }
            if best.map({ rank.lexicographicallyPrecedes($0.rank) }) ?? true { best = (choice, rank) }
        }
        return best?.choice
    }

    func matchesLabels(of overloads: [Overload]) -> Bool {
        overloads.contains { slots(for: $0.function.parameters) != nil }
    }

    /// The unknown that stands for the result when no function takes the arguments.
    func unmatched(_ name: String) -> UnknownValue {
        result(of: UnknownValue(.noOverload(name, labels: arguments.map(\.label)), at: site), named: name)
    }

    /// What calling an unknown gives. Its arguments are not evaluated, unless it turns out to be a container.
    func result(of callee: UnknownValue, named name: String? = nil) -> UnknownValue {
        var result = callee.derived(named: name.flatMap { $0.split(separator: ".").last }.map(String.init))
        if !callee.wasCalled { result.arguments = arguments.map(\.detached) }
        result.wasCalled = true
        result.wouldChangeState = callee.wouldChangeState || arguments.contains(where: \.changesState)
        return result
    }

    /// Evaluates the arguments that have a type of their own, so that overloads can be judged by them.
    private mutating func evaluateTypedArguments(for choices: [Choice]) throws {
        // A library's overloads must see what a value is, since they take the place of protocols' requirements.
        let goesByDeclaredTypes = !isStrict && choices.allSatisfy { !$0.function.context.file.isLibrary }
        for index in arguments.indices {
            let isDeferred = choices.contains { choice in
                zip(choice.function.parameters, choice.slots).contains { $0.isAutoclosure && $1.contains(index) }
            }
            while case .syntax(let expression, let scope) = arguments[index].content, !isDeferred,
                expression.contextualForm == nil
            {
                if goesByDeclaredTypes { arguments[index].declaredType = try scope.broaderType(of: expression) }
                arguments[index].content = try scope.narrowing(expression, expecting: agreedType(at: index, choices))
            }
        }
    }

    /// The type of an argument's parameter, if it is the same whichever function is meant.
    private func agreedType(at index: Int, _ choices: [Choice]) -> RuntimeType {
        var agreed: RuntimeType?
        for choice in choices {
            guard let position = choice.slots.firstIndex(where: { $0.contains(index) }) else { continue }
            let parameter = choice.function.parameters[position]
            guard !parameter.isGeneric, agreed == nil || agreed == parameter.type else { return .unspecified }
            agreed = parameter.type
        }
        // An operator's overloads are only those of one of the types that it may belong to.
        return isStrict ? .unspecified : agreed ?? .unspecified
    }
}

extension Scope {
    /// The type that the compiler would see, where the value's own may be narrower: a class, a protocol, or the
    /// constraints of a generic parameter.
    fileprivate func broaderType(of expression: ExpressionSyntax) throws -> RuntimeType? {
        if let visible = expression.bareName.flatMap(local)?.variable?.visibleTypes { return .composition(visible) }
        let type = try estimatedType(of: expression)
        return type == .any || type.definition?.kind == .class || type.definition?.kind == .protocol ? type : nil
    }

    /// Takes one step towards an argument's value. A choice between two literals stays a literal.
    fileprivate func narrowing(_ expression: ExpressionSyntax, expecting expected: RuntimeType) throws
        -> CallArgument.Content
    {
        switch expression.kind {
        case .inOut(let operand):
            return .place(try place(of: operand))
        case .parenthesized(let inner):
            return .syntax(inner, self)
        case .ternary(let condition, let first, let second) where expression.isChoiceOfLiterals:
            return .syntax(try isTrue(condition) ? first : second, self)
        default:
            return .value(try evaluate(expression, expecting: expected))
        }
    }
}

extension ExpressionSyntax {
    fileprivate var isChoiceOfLiterals: Bool {
        guard case .ternary(_, let first, let second) = kind else { return contextualForm != nil }
        return first.isChoiceOfLiterals && second.isChoiceOfLiterals
    }
}
