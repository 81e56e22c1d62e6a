/// An expression, or a pattern. Swift writes the two alike, so a pattern is an expression that may hold bindings.
package final class ExpressionSyntax: Sendable {
    package enum Kind: Sendable {
        // Literals. A number includes the minus sign that is written directly before it.
        case integer(Int128)
        case float(Double)
        case bool(Bool)
        case nilLiteral
        case string([StringSegment])
        /// The pattern, without its delimiters.
        case regex(String)
        case array([ExpressionSyntax])
        case dictionary([(key: ExpressionSyntax, value: ExpressionSyntax)])
        /// No elements, or several, or one with a label.
        case tuple([ArgumentSyntax])
        case parenthesized(ExpressionSyntax)
        case closure(ClosureSyntax)
        /// The path is written on `placeholder`: `\Person.name` has `Person.name` and `\.name` has `placeholder.name`.
        case keyPath(ExpressionSyntax)
        /// The value to which a key path with no root, or a branch of a postfix `#if`, is applied.
        case placeholder

        /// Also `self`, `Self`, `super`, `$0`, `$state`, and an operator that is passed as a function.
        case name(NameSyntax)
        /// The base is nil in `.red`. The name may be `init`, `self`, or the position of a tuple's element.
        case member(ExpressionSyntax?, NameSyntax)
        case call(ExpressionSyntax, [ArgumentSyntax])
        case subscripting(ExpressionSyntax, [ArgumentSyntax])
        /// A type that cannot be read as any other expression, such as `any View` or `(Int) -> Int`.
        case type(TypeSyntax)
        /// `#file`, `#selector(tap)`, `#Preview { … }` and the like. The name has no `#`.
        case macro(NameSyntax, [ArgumentSyntax])

        /// `value?`, in a chain or a pattern.
        case optionalUnwrap(ExpressionSyntax)
        /// The whole of `a?.b.c()`, which is nil if an `optionalUnwrap` in it meets nil. `a?` alone has no chain.
        case optionalChain(ExpressionSyntax)
        case forcedUnwrap(ExpressionSyntax)
        /// A base, and for each branch of the `#if` after it at most one expression, written on `placeholder`.
        case postfixConditional(ExpressionSyntax, ConditionalSyntax<ExpressionSyntax>)

        case prefix(String, ExpressionSyntax)
        case postfix(String, ExpressionSyntax)
        /// Also `=`.
        case infix(String, ExpressionSyntax, ExpressionSyntax)
        case ternary(ExpressionSyntax, then: ExpressionSyntax, else: ExpressionSyntax)
        case cast(CastKind, ExpressionSyntax, TypeSyntax)
        /// Operands between operators of which some are the program's own. `OperatorTable.fold` makes a tree of it.
        case sequence(OperatorSequence)
        /// Covers all that stands to its right, so `try a + b` holds the sum.
        case tryExpression(TryKind, ExpressionSyntax)
        /// `await`, `consume`, `copy`, `unsafe`, `repeat` or `each`, and its operand.
        case keyword(String, ExpressionSyntax)
        case inOut(ExpressionSyntax)
        /// An `if` or a `switch` that gives a value. One that starts a statement is a statement.
        case statement(StatementSyntax)

        // Only patterns have these, apart from the `_` of `_ = f()`.
        case wildcard
        /// A name that the pattern binds. `let (x, y)` is a tuple of two.
        case binding(String)
        /// `is Int`.
        case typeCheck(TypeSyntax)
    }

    package let kind: Kind
    /// In bytes from the start of the file.
    package let range: Range<Int>

    package init(_ kind: Kind, at range: Range<Int>) {
        self.kind = kind
        self.range = range
    }
}

/// A use of a name: `count`, `Set<Int>` or `move(from:to:)`.
package struct NameSyntax: Sendable {
    /// Without backticks.
    package var text: String
    /// Where the name itself starts, which in a chain of calls is far from the start of the expression.
    package var offset: Int
    package var genericArguments: [TypeSyntax] = []
    /// The labels of a name such as `move(from:_:)`, with nil for `_`.
    package var argumentLabels: [String?]?

    package init(_ text: String, at offset: Int) {
        self.text = text
        self.offset = offset
    }
}

/// An argument of a call, or an element of a tuple.
package struct ArgumentSyntax: Sendable {
    package var label: String?
    package var value: ExpressionSyntax
    /// Whether it is a closure after the parentheses.
    package var isTrailing: Bool

    package init(label: String? = nil, value: ExpressionSyntax, isTrailing: Bool = false) {
        self.label = label
        self.value = value
        self.isTrailing = isTrailing
    }
}

/// A piece of a string literal. Two pieces of text are never neighbours, and an empty literal has no pieces.
package enum StringSegment: Sendable {
    /// With its escapes resolved, and without the indentation of a multiline literal.
    case text(String)
    case interpolation([ArgumentSyntax])
}

/// `as`, `as?`, `as!` or `is`.
package enum CastKind: Sendable {
    case coercion, conditional, forced, check
}

/// `try`, `try?` or `try!`.
package enum TryKind: Sendable {
    case plain, optional, forced
}

/// Operands and the operators between them, before precedence has been applied.
package struct OperatorSequence: Sendable {
    package enum Link: Sendable {
        case infix(String, ExpressionSyntax)
        case ternary(then: ExpressionSyntax, else: ExpressionSyntax)
        case cast(CastKind, TypeSyntax)
    }

    package var first: ExpressionSyntax
    package var links: [Link]
    /// Where each link ends, in bytes, since the type of a cast does not say.
    package var ends: [Int]

    package init(first: ExpressionSyntax, links: [Link], ends: [Int] = []) {
        self.first = first
        self.links = links
        self.ends = ends
    }
}

/// `{ [weak self] (x: Int) -> Int in … }`.
package final class ClosureSyntax: Sendable {
    package struct Capture: Sendable {
        package var name: String
        /// Nil in `[x]`, which captures the variable of that name.
        package var value: ExpressionSyntax?
        /// `weak`, `unowned` or nil.
        package var ownership: String?

        package init(name: String, value: ExpressionSyntax? = nil, ownership: String? = nil) {
            self.name = name
            self.value = value
            self.ownership = ownership
        }
    }

    package let attributes: [AttributeSyntax]
    package let captures: [Capture]
    /// Nil if it has no list of parameters, and so may use `$0`.
    package let parameters: [ParameterSyntax]?
    package let result: TypeSyntax?
    package let statements: [StatementSyntax]
    /// One more than the highest `$n` that it uses, leaving out those of the closures within it.
    package let anonymousParameterCount: Int
    /// Every name in it that follows no dot, with `self` and `super`, and those in closures and strings within it.
    package let mentionedNames: Set<String>

    package init(
        attributes: [AttributeSyntax] = [], captures: [Capture] = [], parameters: [ParameterSyntax]? = nil,
        result: TypeSyntax? = nil, statements: [StatementSyntax], anonymousParameterCount: Int = 0,
        mentionedNames: Set<String>
    ) {
        self.attributes = attributes
        self.captures = captures
        self.parameters = parameters
        self.result = result
        self.statements = statements
        self.anonymousParameterCount = anonymousParameterCount
        self.mentionedNames = mentionedNames
    }
}
