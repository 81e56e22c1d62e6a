import Synchronization

/// The members of a type, which are parsed when they are first asked for.
package final class MemberBlock: Sendable {
    private enum State {
        case skipped(SkippedBlock)
        case parsed([DeclarationSyntax])
    }

    private let state: Mutex<State>

    package init(_ declarations: [DeclarationSyntax] = []) {
        state = Mutex(.parsed(declarations))
    }

    init(skipped block: SkippedBlock) {
        state = Mutex(.skipped(block))
    }

    /// A member with a syntax error is among them, as a broken declaration.
    package var declarations: [DeclarationSyntax] {
        state.withLock { state in
            switch state {
            case .parsed(let declarations):
                return declarations
            case .skipped(let block):
                let declarations = block.parse { $0.parseMembers(of: block) }
                state = .parsed(declarations)
                return declarations
            }
        }
    }
}
