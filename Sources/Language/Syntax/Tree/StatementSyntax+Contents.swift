extension StatementSyntax {
    /// A `return` anywhere in a body, outside its closures, switches a result builder off.
    package var hasReturn: Bool {
        if case .returnStatement = kind { true } else { nested.contains(where: \.hasReturn) }
    }

    /// Whether it or a statement within it is an assignment, such as `count = 1` or `count += 1`.
    package var assigns: Bool {
        switch kind {
        case .expression(let expression): expression.assigns
        default: nested.contains(where: \.assigns)
        }
    }

    /// The statements of its blocks and branches. Those of closures are not among them.
    private var nested: [StatementSyntax] {
        switch kind {
        case .ifStatement(_, let first, let second): first + (second ?? [])
        case .guardStatement(_, let otherwise): otherwise
        case .switchStatement(_, let items):
            items.flatMap { if case .switchCase(let item) = $0 { item.statements } else { [StatementSyntax]() } }
        case .forLoop(let loop): loop.statements
        case .whileLoop(_, let body), .repeatLoop(let body, _): body
        case .doStatement(let body, let catches, _): body + catches.flatMap(\.statements)
        case .labeled(_, let inner): [inner]
        case .conditional(let conditional): conditional.branches.flatMap(\.elements)
        default: []
        }
    }
}

extension ExpressionSyntax {
    fileprivate var assigns: Bool {
        switch kind {
        case .infix(let name, _, _): ["=", "+=", "-=", "*=", "/="].contains(name)
        case .optionalChain(let inner), .tryExpression(_, let inner): inner.assigns
        default: false
        }
    }
}
