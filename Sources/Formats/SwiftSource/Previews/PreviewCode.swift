import StoryboxEvaluator
import StoryboxSupport
import StoryboxSyntax

/// The code of one preview: a view, and what is declared before it.
struct PreviewCode: Sendable {
    /// The `PreviewProvider` in which it stands.
    var provider: String?
    var prelude: [StatementSyntax] = []
    var view: ViewChain
    /// The view after which it is named, where `view` only gathers several.
    var firstView: ExpressionSyntax?

    /// Whether it declares state of its own.
    var hasPreviewable: Bool {
        let inner = view.arguments(ofInitializer: "Group")?.first?.value.closure?.statements ?? []
        return (prelude + inner).contains { statement in
            if case .declaration(let declaration) = statement.kind {
                declaration.hasAttribute("Previewable")
            } else {
                false
            }
        }
    }

    /// The type of its view. For a variable, that is the type of what it was given.
    var typeName: String? {
        guard let root = (firstView ?? view.base).rootName else { return nil }
        let name = root.first?.isUppercase == true ? root : initialValue(of: root)?.rootName
        return name?.first?.isUppercase == true ? name : nil
    }

    func initialValue(of name: String) -> ExpressionSyntax? {
        for statement in prelude.reversed() {
            guard case .declaration(let declaration) = statement.kind,
                case .variables(let variables, _) = declaration.kind,
                let variable = variables.first(where: { $0.name == name })
            else { continue }
            return variable.initialValue
        }
        return nil
    }

    /// Runs the prelude, and evaluates an expression after it.
    func value(of expression: ExpressionSyntax, in interpreter: Interpreter, at site: CodeSite) throws -> Value {
        let path = site.location.file
        let result = StatementSyntax(.returnStatement(expression), at: expression.range)
        let closure = ClosureSyntax(statements: prelude + [result], mentionedNames: ["self"])
        let type = try provider.map { try interpreter.type(named: $0, inFile: path) }
        let function = try interpreter.evaluate(
            ExpressionSyntax(.closure(closure), at: expression.range), inFile: path, within: type)
        return try interpreter.call(function, at: site)
    }
}

/// The statements of a preview, sorted into views and what leads up to them.
struct PreviewBlock {
    enum Part {
        case view(ExpressionSyntax)
        /// Statements that must run to tell which views they give.
        case branches([StatementSyntax])
    }

    /// Each with all the declarations before it.
    private(set) var parts: [(prelude: [StatementSyntax], part: Part)] = []

    init(_ written: [StatementSyntax]) {
        let statements = written.flatMap(\.onIOS)
        if case .returnStatement(let view?) = statements.last?.kind {
            parts = [(statements.dropLast(), .view(view))]
            return
        }
        guard !statements.contains(where: \.hasReturn) else {
            parts = [([], .branches(statements))]
            return
        }
        var prelude: [StatementSyntax] = []
        for statement in statements {
            switch statement.kind {
            case .expression(let expression) where !expression.isAssignment: parts.append((prelude, .view(expression)))
            case .expression, .declaration: prelude.append(statement)
            default: parts.append((prelude, .branches([statement])))
            }
        }
    }
}

extension [StatementSyntax] {
    /// The first expression that may be a view, in any branch.
    var firstView: ExpressionSyntax? {
        flatMap(\.onIOS).firstResult { statement in
            switch statement.kind {
            case .expression(let view), .returnStatement(let view?): view.isAssignment ? nil : view
            case .ifStatement(_, let statements, _): statements.firstView
            default: nil
            }
        }
    }
}

extension ExpressionSyntax {
    fileprivate var isAssignment: Bool {
        if case .infix("=", _, _) = kind { true } else { false }
    }
}

extension StatementSyntax {
    /// What `#if` and `if #available` leave of it.
    fileprivate var onIOS: [StatementSyntax] {
        switch kind {
        case .conditional(let conditional):
            return Platforms.conditions.activeElements(of: conditional).flatMap(\.onIOS)
        case .ifStatement(let conditions, let first, let second) where conditions.count == 1:
            guard case .availability(let versions, let isNegated) = conditions[0] else { return [self] }
            let holds = Platforms.conditions.isAvailable(versions) != isNegated
            return (holds ? first : second ?? []).flatMap(\.onIOS)
        default:
            return [self]
        }
    }
}
