/// One item of a block of code.
package final class StatementSyntax: Sendable {
    package enum Kind: Sendable {
        case expression(ExpressionSyntax)
        case declaration(DeclarationSyntax)
        /// In `else if`, the second block holds that one `if`.
        case ifStatement([ConditionSyntax], then: [StatementSyntax], else: [StatementSyntax]?)
        case guardStatement([ConditionSyntax], else: [StatementSyntax])
        case switchStatement(ExpressionSyntax, [SwitchItem])
        case forLoop(ForLoopSyntax)
        case whileLoop([ConditionSyntax], [StatementSyntax])
        case repeatLoop([StatementSyntax], while: ExpressionSyntax)
        /// The type is the `E` of `do throws(E)`.
        case doStatement([StatementSyntax], catches: [CaseSyntax], thrownType: TypeSyntax?)
        case deferStatement([StatementSyntax])
        case labeled(String, StatementSyntax)
        case returnStatement(ExpressionSyntax?)
        case throwStatement(ExpressionSyntax)
        case breakStatement(label: String?)
        case continueStatement(label: String?)
        case fallthroughStatement
        /// `yield` or `discard`, and its operand.
        case keyword(String, ExpressionSyntax)
        case conditional(ConditionalSyntax<StatementSyntax>)
    }

    package let kind: Kind
    /// In bytes from the start of the file.
    package let range: Range<Int>

    package init(_ kind: Kind, at range: Range<Int>) {
        self.kind = kind
        self.range = range
    }
}

/// One clause of an `if`, a `guard` or a `while`.
package enum ConditionSyntax: Sendable {
    case expression(ExpressionSyntax)
    /// `let x: T = value`. For the shorthand `let x`, the value is the name `x`.
    case optionalBinding(pattern: ExpressionSyntax, type: TypeSyntax?, value: ExpressionSyntax)
    /// `case pattern = value`.
    case match(pattern: ExpressionSyntax, value: ExpressionSyntax)
    /// `#available(iOS 17, *)` has the version `["iOS": [17]]`. `#unavailable` is negated.
    case availability(versions: [String: [Int]], isNegated: Bool)
}

/// `for case pattern: T in sequence where filter { … }`.
package struct ForLoopSyntax: Sendable {
    package var pattern: ExpressionSyntax
    package var type: TypeSyntax?
    package var sequence: ExpressionSyntax
    package var filter: ExpressionSyntax?
    package var isAsync: Bool
    package var statements: [StatementSyntax]

    package init(
        pattern: ExpressionSyntax, type: TypeSyntax? = nil, sequence: ExpressionSyntax, filter: ExpressionSyntax? = nil,
        isAsync: Bool = false, statements: [StatementSyntax]
    ) {
        self.pattern = pattern
        self.type = type
        self.sequence = sequence
        self.filter = filter
        self.isAsync = isAsync
        self.statements = statements
    }
}

/// What stands directly in a `switch`.
package enum SwitchItem: Sendable {
    case switchCase(CaseSyntax)
    case conditional(ConditionalSyntax<SwitchItem>)
}

/// A `case` of a `switch`, or a `catch`.
package struct CaseSyntax: Sendable {
    package struct Label: Sendable {
        /// For `catch where …` it binds `error`.
        package var pattern: ExpressionSyntax
        package var filter: ExpressionSyntax?

        package init(pattern: ExpressionSyntax, filter: ExpressionSyntax? = nil) {
            self.pattern = pattern
            self.filter = filter
        }
    }

    /// None for `default`, and for a bare `catch`.
    package var labels: [Label]
    package var statements: [StatementSyntax]

    package init(labels: [Label], statements: [StatementSyntax]) {
        self.labels = labels
        self.statements = statements
    }
}

/// `#if … #elseif … #else … #endif`, with every branch parsed.
package struct ConditionalSyntax<Element: Sendable>: Sendable {
    package struct Branch: Sendable {
        /// Nil for `#else`.
        package var condition: ExpressionSyntax?
        /// The line that opens the branch, without a comment: `#elseif os(iOS)`.
        package var directive: String
        package var elements: [Element]

        package init(condition: ExpressionSyntax? = nil, directive: String, elements: [Element]) {
            self.condition = condition
            self.directive = directive
            self.elements = elements
        }
    }

    package var branches: [Branch]

    package init(branches: [Branch]) {
        self.branches = branches
    }
}
