import StoryboxSyntax

/// An argument of a call. It is evaluated as late as possible, when the type of its parameter is known.
package struct CallArgument {
    enum Content {
        case syntax(ExpressionSyntax, Scope)
        case value(Value)
        /// For an `inout` parameter.
        case place(Place)
    }

    var content: Content
    package let label: String?
    package var isTrailing: Bool = false

    init(_ content: Content, label: String? = nil) {
        self.content = content
        self.label = label
    }

    init(_ syntax: ArgumentSyntax, in scope: Scope) {
        content = .syntax(syntax.value, scope)
        label = syntax.label
        isTrailing = syntax.isTrailing
    }

    static func list(_ arguments: Interpreter.Arguments) -> [CallArgument] {
        arguments.map { CallArgument(.value($0.value), label: $0.label) }
    }

    /// Nil unless it is still to be evaluated, and what it means depends on the type that is expected of it.
    var form: ContextualForm? {
        if case .syntax(let expression, _) = content { expression.contextualForm } else { nil }
    }

    package var isClosure: Bool {
        if case .closure = form { true } else { false }
    }

    package func value(expecting type: RuntimeType = .unspecified) throws -> Value {
        switch content {
        case .syntax(let expression, let scope): try scope.evaluate(expression, expecting: type)
        case .value(let value): value
        case .place: .unset
        }
    }

    /// The same argument, which can still be evaluated after its call has ended.
    var detached: CallArgument {
        guard case .syntax(let expression, let scope) = content else { return self }
        var copy = self
        copy.content = .syntax(expression, scope.snapshot())
        return copy
    }
}

/// An expression that has no type of its own, and takes the one that is expected of it.
enum ContextualForm {
    /// A literal, or arithmetic on literals.
    case integer, float
    case string(isOneCharacter: Bool)
    case nilLiteral
    /// With the first element, if there is one.
    case array(ExpressionSyntax?)
    case dictionary
    case closure(parameterCount: Int)
    case keyPath
    /// `.red`, `.init(…)` or `.pi / 2`, by the first name.
    case member(String)

    /// Whether evaluating it later than it stands can change nothing.
    var canWait: Bool {
        switch self {
        case .integer, .float, .nilLiteral, .closure, .keyPath: true
        default: false
        }
    }
}

extension ExpressionSyntax {
    private static let arithmeticOperators: Set<String> = ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^"]

    var contextualForm: ContextualForm? {
        switch kind {
        case .integer: return .integer
        case .float: return .float
        case .nilLiteral: return .nilLiteral
        case .string(let segments):
            guard segments.count == 1, case .text(let text) = segments[0] else { return .string(isOneCharacter: false) }
            return .string(isOneCharacter: text.dropFirst().isEmpty)
        case .array(let elements): return .array(elements.first)
        case .dictionary: return .dictionary
        case .closure(let closure):
            return .closure(parameterCount: closure.parameters?.count ?? closure.anonymousParameterCount)
        case .keyPath: return .keyPath
        case .parenthesized(let inner): return inner.contextualForm
        case .prefix("-", let operand): return operand.contextualForm?.asOperand
        case .infix(let name, let left, let right):
            guard let second = right.contextualForm?.asOperand, Self.arithmeticOperators.contains(name),
                let first = left.contextualForm?.asOperand
            else { return nil }
            if case .integer = first { return second }
            if case .member = second { return second }
            return first
        default:
            return implicitMember.map { .member($0.text) }
        }
    }

    /// Its `implicitMember`, or that of the first term of a sum.
    var leadingMember: NameSyntax? {
        var term = self
        while case .infix(let name, let left, _) = term.kind, name == "+" || name == "-" { term = left }
        return term.implicitMember
    }

    /// The first name of a chain that starts with a dot.
    var implicitMember: NameSyntax? {
        switch kind {
        case .member(nil, let name): name
        case .member(let base?, _), .call(let base, _), .subscripting(let base, _), .optionalChain(let base),
            .optionalUnwrap(let base), .forcedUnwrap(let base):
            base.implicitMember
        default: nil
        }
    }
}

extension ContextualForm {
    fileprivate var asOperand: ContextualForm? {
        switch self {
        case .integer, .float, .member: self
        default: nil
        }
    }
}
