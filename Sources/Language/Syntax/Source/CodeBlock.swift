import StoryboxSupport
import Synchronization

/// The body of a function or an accessor, which is parsed when it is first asked for.
package final class CodeBlock: Sendable {
    struct Contents {
        var statements: [StatementSyntax] = []
        var mentionedNames: Set<String> = []
        var error: Diagnostic?
    }

    private enum State {
        case skipped(SkippedBlock)
        case parsed(Contents)
    }

    private let state: Mutex<State>

    package init(_ statements: [StatementSyntax], mentionedNames: Set<String> = []) {
        state = Mutex(.parsed(Contents(statements: statements, mentionedNames: mentionedNames)))
    }

    init(skipped block: SkippedBlock) {
        state = Mutex(.skipped(block))
    }

    package var statements: [StatementSyntax] {
        get throws(Diagnostic) {
            let contents = contents
            if let error = contents.error { throw error }
            return contents.statements
        }
    }

    /// As a closure's. A body with a syntax error has none.
    package var mentionedNames: Set<String> { contents.mentionedNames }

    var error: Diagnostic? { contents.error }

    private var contents: Contents {
        state.withLock { state in
            switch state {
            case .parsed(let contents):
                return contents
            case .skipped(let block):
                let contents = block.parse { $0.parseCode(of: block) }
                state = .parsed(contents)
                return contents
            }
        }
    }
}
