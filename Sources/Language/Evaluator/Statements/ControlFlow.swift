import StoryboxSyntax

/// How a statement ends.
enum ControlFlow {
    case normal
    case returned(Value)
    case broke(label: String?)
    case continued(label: String?)
    case fellThrough
}

extension ControlFlow {
    /// How a loop ends when its body has ended in this way. Nil if it goes on.
    func endingLoop(labeled label: String?) -> ControlFlow? {
        switch self {
        case .normal, .continued(nil), .continued(label): nil
        case .broke(nil): .normal
        default: self
        }
    }
}

extension StatementSyntax {
    /// A `return` anywhere in a body, outside its closures, switches a result builder off.
    var hasReturn: Bool {
        func any(_ statements: [StatementSyntax]) -> Bool { statements.contains(where: \.hasReturn) }

        switch kind {
        case .returnStatement: return true
        case .ifStatement(_, let first, let second): return any(first) || any(second ?? [])
        case .guardStatement(_, let otherwise): return any(otherwise)
        case .switchStatement(_, let items):
            return items.contains { if case .switchCase(let item) = $0 { any(item.statements) } else { false } }
        case .forLoop(let loop): return any(loop.statements)
        case .whileLoop(_, let body), .repeatLoop(let body, _): return any(body)
        case .doStatement(let body, let catches, _): return any(body) || catches.contains { any($0.statements) }
        case .labeled(_, let inner): return inner.hasReturn
        case .conditional(let conditional): return conditional.branches.contains { any($0.elements) }
        default: return false
        }
    }
}
