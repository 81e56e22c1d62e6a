import StoryboxSyntax

/// An expression that has no type of its own, and takes the one that is expected of it.
enum ContextualForm {
    /// A literal, or arithmetic on literals, or a choice between two.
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

    /// The type of a literal of which nothing is expected.
    var defaultType: RuntimeType? {
        switch self {
        case .integer: .int
        case .float: .double
        case .string: .string
        case .array: .array(.unspecified)
        default: nil
        }
    }

    var isNumber: Bool {
        switch self {
        case .integer, .float: true
        default: false
        }
    }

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
        case .ternary(_, let first, let second):
            guard let one = first.contextualForm, one.isNumber, let other = second.contextualForm, other.isNumber else {
                return nil
            }
            return if case .float = one { one } else { other }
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
