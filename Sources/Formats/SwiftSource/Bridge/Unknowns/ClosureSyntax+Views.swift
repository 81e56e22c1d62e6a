import StoryboxSyntax

// An unknown view may be given content or an action, and nothing says which. To run an action would change the state.
extension ClosureSyntax {
    /// Whether it reads as content: something in it is written as a view is, and nothing as an action is.
    var makesViews: Bool {
        let expressions = statements.flatMap(\.topExpressions)
        return expressions.contains(where: \.readsAsView) && !expressions.contains(where: \.readsAsAction)
    }
}

extension StatementSyntax {
    /// The expressions that are statements by themselves, in every branch.
    fileprivate var topExpressions: [ExpressionSyntax] {
        switch kind {
        case .expression(let expression), .returnStatement(let expression?):
            [expression]
        case .ifStatement(_, let first, let second):
            (first + (second ?? [])).flatMap(\.topExpressions)
        case .switchStatement(_, let items):
            items.flatMap { if case .switchCase(let branch) = $0 { branch.statements } else { [StatementSyntax]() } }
                .flatMap(\.topExpressions)
        case .conditional(let conditional):
            conditional.branches.flatMap(\.elements).flatMap(\.topExpressions)
        default:
            []
        }
    }
}

extension ExpressionSyntax {
    private static let actionNames: Set<String> = ["Task", "DispatchQueue", "withAnimation", "print"]
    private static let commonModifiers: Set<String> = [
        "padding", "frame", "background", "navigationTitle", "toolbar", "environment", "environmentObject",
    ]

    /// The names along a chain of members and calls, from its start, each with whether it is called.
    private var chain: [(name: String, isCalled: Bool)] {
        switch kind {
        case .name(let name):
            return [(name.text, false)]
        case .member(let base?, let name):
            return base.chain + [(name.text, false)]
        case .call(let callee, _):
            let links = callee.chain
            return links.dropLast() + links.suffix(1).map { ($0.name, true) }
        case .postfixConditional(let base, _):
            return base.chain
        default:
            return []
        }
    }

    /// `Row(item)`, `header` or `row(item).padding()`, but not `model.save()`.
    fileprivate var readsAsView: Bool {
        let calls = chain.filter(\.isCalled)
        guard let first = calls.first else { return !chain.isEmpty }
        let isNamedAsView = ["view", "content", "row", "section"].contains(where: first.name.lowercased().hasSuffix)
        return first.name.first?.isUppercase == true || calls.count > 1 || isNamedAsView
            || Self.commonModifiers.contains(first.name)
    }

    fileprivate var readsAsAction: Bool {
        switch kind {
        case .infix(let name, _, _): name.hasSuffix("=")
        case .keyword("await", _), .tryExpression, .optionalChain: true
        default: chain.contains { Self.actionNames.contains($0.name) || $0.name == "toggle" && $0.isCalled }
        }
    }
}
