import StoryboxSupport
import StoryboxSyntax

/// An expression such as `.card` or `.init(size: 2)`, which cannot be evaluated until it meets a type.
package final class PendingValue {
    let expression: ExpressionSyntax
    /// As it was when the expression was reached.
    let scope: Scope

    init(_ expression: ExpressionSyntax, in scope: Scope) {
        self.expression = expression
        self.scope = scope.snapshot()
    }

    /// The first name after the dot.
    package var name: String {
        if case .member(let name) = expression.contextualForm { name } else { expression.leadingMember?.text ?? "" }
    }

    /// What it is if it is used without having met a type.
    package var unknown: UnknownValue {
        UnknownValue(.untyped(name), at: scope.site(of: expression))
    }
}
