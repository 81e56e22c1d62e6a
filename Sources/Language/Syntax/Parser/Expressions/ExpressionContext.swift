/// What the place of an expression changes about how it is read.
struct ExpressionContext {
    enum Place {
        case ordinary
        /// Before the block of an `if`, a `for` or the like, where a brace is seldom a trailing closure.
        case beforeBlock
        /// After `#if`, where the line's end is the expression's.
        case directive
    }

    enum Pattern {
        case none
        /// After `case`, where `let` may come.
        case matching
        /// Under `let` or `var`, where a bare name is bound.
        case binding
    }

    var place: Place = .ordinary
    var pattern: Pattern = .none

    static let ordinary = ExpressionContext()
    static let beforeBlock = ExpressionContext(place: .beforeBlock)

    var isPattern: Bool { pattern != .none }
    /// Within brackets only the pattern carries over.
    var inBrackets: ExpressionContext { ExpressionContext(pattern: pattern) }
}
