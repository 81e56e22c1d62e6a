import StoryboxSyntax
import SwiftParser
import SwiftSyntax

extension Translator {
    func expression(_ node: ExprSyntax) throws -> ExpressionSyntax { Self.closingChain(try openChain(node)) }

    /// Wraps a run of suffixes in an optional chain if one of them follows a `?`.
    static func closingChain(_ expression: ExpressionSyntax) -> ExpressionSyntax {
        var current = expression
        while let base = current.baseOfSuffix {
            if base.isUnwrap, !current.isUnwrap {
                return ExpressionSyntax(.optionalChain(expression), at: expression.range)
            }
            current = base
        }
        return expression
    }

    /// Translates an expression to which another suffix may still be added.
    private func openChain(_ node: ExprSyntax) throws -> ExpressionSyntax {
        if let pattern = node.as(PatternExprSyntax.self) { return try self.pattern(pattern.pattern) }
        let kind = try suffix(node) ?? literal(node) ?? operation(node) ?? primary(node)
        return ExpressionSyntax(kind, at: node.bytes)
    }

    /// In a branch of a postfix `#if`, SwiftParser leaves out the base of the first suffix.
    private func base(_ base: ExprSyntax?, of node: some SyntaxProtocol) throws -> ExpressionSyntax? {
        if let base { return try openChain(base) }
        let branch = node.ancestorOrSelf { $0.as(IfConfigClauseSyntax.self) }
        guard case .postfixExpression(let suffixes) = branch?.elements, suffixes.start == node.start else { return nil }
        return ExpressionSyntax(.placeholder, at: node.start..<node.start)
    }

    private func suffix(_ node: ExprSyntax) throws -> ExpressionSyntax.Kind? {
        switch node.as(ExprSyntaxEnum.self) {
        case .memberAccessExpr(let node): return .member(try base(node.base, of: node), name(node.declName))
        case .functionCallExpr(let node):
            let trailing = try closures(node.trailingClosure, node.additionalTrailingClosures)
            return .call(try openChain(node.calledExpression), try arguments(node.arguments) + trailing)
        case .subscriptCallExpr(let node):
            let trailing = try closures(node.trailingClosure, node.additionalTrailingClosures)
            return .subscripting(try openChain(node.calledExpression), try arguments(node.arguments) + trailing)
        case .optionalChainingExpr(let node): return .optionalUnwrap(try openChain(node.expression))
        case .forceUnwrapExpr(let node): return .forcedUnwrap(try openChain(node.expression))
        case .postfixOperatorExpr(let node): return .postfix(node.operator.text, try openChain(node.expression))
        case .genericSpecializationExpr(let node): return try specialization(node)
        case .postfixIfConfigExpr(let node):
            guard let base = try base(node.base, of: node) else { throw UnknownNode(node) }
            let branches = try conditional(node.config) { elements in
                guard case .postfixExpression(let branch) = elements else { throw UnknownNode(elements) }
                return [try expression(branch)]
            }
            return .postfixConditional(base, branches)
        default: return nil
        }
    }

    private func specialization(_ node: GenericSpecializationExprSyntax) throws -> ExpressionSyntax.Kind {
        let arguments = try arguments(node.genericArgumentClause)
        switch try openChain(node.expression).kind {
        case .name(var name):
            name.genericArguments = arguments
            return .name(name)
        case .member(let base, var name):
            name.genericArguments = arguments
            return .member(base, name)
        default: throw UnknownNode(node)
        }
    }

    private func operation(_ node: ExprSyntax) throws -> ExpressionSyntax.Kind? {
        switch node.as(ExprSyntaxEnum.self) {
        case .infixOperatorExpr(let node) where node.operator.is(ArrowExprSyntax.self):
            var parser = Parser(node.trimmedDescription)
            return .type(try type(SwiftSyntax.TypeSyntax.parse(from: &parser)))
        case .infixOperatorExpr(let node):
            let name = node.operator.trimmedDescription
            return .infix(name, try expression(node.leftOperand), try expression(node.rightOperand))
        case .ternaryExpr(let node):
            return .ternary(
                try expression(node.condition), then: try expression(node.thenExpression),
                else: try expression(node.elseExpression))
        case .asExpr(let node):
            let kind: CastKind =
                node.questionOrExclamationMark.map { $0.text == "?" ? .conditional : .forced } ?? .coercion
            return .cast(kind, try expression(node.expression), try type(node.type))
        case .isExpr(let node): return .cast(.check, try expression(node.expression), try type(node.type))
        case .tryExpr(let node):
            let kind: TryKind = node.questionOrExclamationMark.map { $0.text == "?" ? .optional : .forced } ?? .plain
            return .tryExpression(kind, try expression(node.expression))
        case .prefixOperatorExpr(let node): return .prefix(node.operator.text, try expression(node.expression))
        case .inOutExpr(let node): return .inOut(try expression(node.expression))
        case .awaitExpr(let node): return .keyword("await", try expression(node.expression))
        case .unsafeExpr(let node): return .keyword("unsafe", try expression(node.expression))
        case .consumeExpr(let node): return .keyword("consume", try expression(node.expression))
        case .copyExpr(let node): return .keyword("copy", try expression(node.expression))
        case .packElementExpr(let node): return .keyword("each", try expression(node.pack))
        case .packExpansionExpr(let node): return .keyword("repeat", try expression(node.repetitionPattern))
        default: return nil
        }
    }

    private func primary(_ node: ExprSyntax) throws -> ExpressionSyntax.Kind {
        switch node.as(ExprSyntaxEnum.self) {
        case .declReferenceExpr(let node):
            if let module = node.moduleSelector?.moduleName {
                mention(module.name)
                return .member(
                    ExpressionSyntax(.name(NameSyntax(module.name, at: module.start)), at: module.bytes), name(node))
            }
            if case .binaryOperator = node.baseName.tokenKind {} else { mention(node.baseName.name) }
            return .name(name(node))
        case .superExpr:
            mention("super")
            return .name(NameSyntax("super", at: node.start))
        case .typeExpr(let node) where node.trimmedDescription == "Any":
            mention("Any")
            return .name(NameSyntax("Any", at: node.start))
        case .typeExpr(let node): return .type(try type(node.type))
        case .discardAssignmentExpr: return .wildcard
        case .tupleExpr(let node): return Self.parenthesized(try arguments(node.elements))
        case .closureExpr(let node): return .closure(try closure(node))
        case .keyPathExpr(let node): return .keyPath(try path(of: node))
        case .macroExpansionExpr(let node): return .macro(try name(ofMacro: node), try arguments(ofMacro: node))
        case .ifExpr(let node): return .statement(try ifStatement(node))
        case .switchExpr(let node): return .statement(try switchStatement(node))
        default: throw UnknownNode(node)
        }
    }

    static func parenthesized(_ elements: [ArgumentSyntax]) -> ExpressionSyntax.Kind {
        elements.count == 1 && elements[0].label == nil ? .parenthesized(elements[0].value) : .tuple(elements)
    }

    func name(_ node: DeclReferenceExprSyntax) -> NameSyntax {
        var name = NameSyntax(node.baseName.name, at: node.baseName.start)
        name.argumentLabels = node.argumentNames?.arguments.map(\.name.label)
        return name
    }

    func name(ofMacro node: some FreestandingMacroExpansionSyntax) throws -> NameSyntax {
        var name = NameSyntax(node.macroName.name, at: node.macroName.start)
        name.genericArguments = try arguments(node.genericArgumentClause)
        return name
    }

    func arguments(ofMacro node: some FreestandingMacroExpansionSyntax) throws -> [ArgumentSyntax] {
        try arguments(node.arguments) + closures(node.trailingClosure, node.additionalTrailingClosures)
    }

    func arguments(_ list: LabeledExprListSyntax) throws -> [ArgumentSyntax] {
        try list.map { ArgumentSyntax(label: $0.label?.label, value: try expression($0.expression)) }
    }

    private func closures(
        _ first: ClosureExprSyntax?, _ others: MultipleTrailingClosureElementListSyntax
    ) throws -> [ArgumentSyntax] {
        guard let first else { return [] }
        return try ([(nil, first)] + others.map { ($0.label.label, $0.closure) }).map { label, closure in
            ArgumentSyntax(label: label, value: try expression(ExprSyntax(closure)), isTrailing: true)
        }
    }
}

extension ExpressionSyntax {
    fileprivate var isUnwrap: Bool {
        if case .optionalUnwrap = kind { true } else { false }
    }

    fileprivate var baseOfSuffix: ExpressionSyntax? {
        switch kind {
        case .member(let base?, _), .call(let base, _), .subscripting(let base, _), .optionalUnwrap(let base),
            .forcedUnwrap(let base), .postfix(_, let base), .postfixConditional(let base, _):
            base
        default: nil
        }
    }
}
