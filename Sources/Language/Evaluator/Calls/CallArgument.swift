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
    /// If it is set, overloads are judged by it, and not by the value.
    var declaredType: RuntimeType?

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

    /// Nil unless it is a closure that is still to be evaluated.
    package var closure: ClosureSyntax? {
        guard case .syntax(let expression, _) = content, case .closure(let closure) = expression.kind else {
            return nil
        }
        return closure
    }

    /// Whether it lets its function change the program's values: it is `&value`, or a closure that assigns.
    var changesState: Bool {
        switch content {
        case .place: true
        case .value: false
        case .syntax(let expression, _):
            if case .inOut = expression.kind { true } else { closure?.statements.contains(where: \.assigns) ?? false }
        }
    }

    /// Whether it has no type of its own, as a literal and `.red` have none.
    package var needsType: Bool { form != nil }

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

extension CallArgument {
    /// The last name in an argument such as `&Keys.color`.
    var addressedName: String? {
        guard case .syntax(let expression, _) = content, case .inOut(let operand) = expression.kind else { return nil }
        if case .member(_, let name) = operand.kind { return name.text }
        return operand.bareName
    }
}
