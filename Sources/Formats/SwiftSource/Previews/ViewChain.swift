import StoryboxSyntax

/// A view as it is written: something at the start, and the modifiers that follow it.
struct ViewChain: Sendable {
    struct Modifier: Sendable {
        let name: NameSyntax
        let arguments: [ArgumentSyntax]
    }

    let base: ExpressionSyntax
    /// Innermost first.
    var modifiers: [Modifier] = []

    init(_ expression: ExpressionSyntax) {
        var base = expression
        while case .call(let callee, let arguments) = base.kind, case .member(let inner?, let name) = callee.kind,
            name.text.first?.isLowercase == true, name.text != "init"
        {
            modifiers.append(Modifier(name: name, arguments: arguments))
            base = inner
        }
        self.base = base
        modifiers.reverse()
    }

    /// Statements that only a `ViewBuilder` can make one view of.
    init(grouping statements: [StatementSyntax], mentioning names: Set<String>, at range: Range<Int>) {
        let closure = ClosureSyntax(statements: statements, mentionedNames: names)
        let content = ArgumentSyntax(value: ExpressionSyntax(.closure(closure), at: range), isTrailing: true)
        // The app may have a `Group` of its own.
        let group = ExpressionSyntax(
            .member(.name("SwiftUI", at: range), NameSyntax("Group", at: range.lowerBound)), at: range)
        base = ExpressionSyntax(.call(group, [content]), at: range)
    }

    var expression: ExpressionSyntax {
        modifiers.reduce(base) { view, modifier in
            let callee = ExpressionSyntax(.member(view, modifier.name), at: view.range)
            return ExpressionSyntax(.call(callee, modifier.arguments), at: view.range)
        }
    }

    /// The arguments of the initialiser at its start, if that is one of this type's.
    func arguments(ofInitializer type: String) -> [ArgumentSyntax]? {
        guard case .call(let callee, let arguments) = base.kind, callee.lastName == type else { return nil }
        return arguments
    }

    /// The first argument of the innermost modifier of this name.
    func argument(of name: String) -> ExpressionSyntax? {
        modifiers.first { $0.name.text == name }?.arguments.first?.value
    }
}

extension ExpressionSyntax {
    static func name(_ text: String, at range: Range<Int>) -> ExpressionSyntax {
        ExpressionSyntax(.name(NameSyntax(text, at: range.lowerBound)), at: range)
    }

    /// `dark` for `.dark` and for `ColorScheme.dark`, and `fixedLayout` for `.fixedLayout(width: 1, height: 1)`.
    var lastName: String? {
        switch kind {
        case .name(let name), .member(_, let name): name.text
        case .call(let callee, _): callee.lastName
        default: nil
        }
    }

    var closure: ClosureSyntax? {
        if case .closure(let closure) = kind { closure } else { nil }
    }

    /// Nil unless it is a string with nothing interpolated.
    var literalText: String? {
        guard case .string(let segments) = kind, segments.count == 1, case .text(let text) = segments[0] else {
            return nil
        }
        return text
    }

    /// The type or the variable that a view starts from: `Badge` for `Badge("New").padding()` and for `Badge.sample`.
    var rootName: String? {
        var expression = self
        while true {
            switch expression.kind {
            case .name(let name):
                return name.text
            case .member(let base?, let name):
                if name.text.first?.isUppercase == true || base.lastName == "Self" { return name.text }
                expression = base
            case .call(let inner, _), .parenthesized(let inner), .postfixConditional(let inner, _),
                .tryExpression(_, let inner), .forcedUnwrap(let inner):
                expression = inner
            default:
                return nil
            }
        }
    }
}
