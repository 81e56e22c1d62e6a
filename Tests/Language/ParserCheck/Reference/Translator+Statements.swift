import StoryboxSyntax
import SwiftSyntax

// Statements and patterns.
extension Translator {
    func statements(_ list: CodeBlockItemListSyntax) throws -> [StatementSyntax] {
        try list.withoutSourceLocations.map { try statement($0.item) }
    }

    func statement(_ item: CodeBlockItemSyntax.Item) throws -> StatementSyntax {
        switch item {
        case .stmt(let node): return try statement(node)
        case .expr(let node): return try statement(node)
        case .decl(let node):
            guard let branches = node.as(IfConfigDeclSyntax.self) else {
                return StatementSyntax(.declaration(try declaration(node)), at: node.bytes)
            }
            let conditional = try conditional(branches) { try statements($0.cast(CodeBlockItemListSyntax.self)) }
            return StatementSyntax(.conditional(conditional), at: node.bytes)
        @unknown default: throw UnknownNode(item)
        }
    }

    private func statement(_ node: ExprSyntax) throws -> StatementSyntax {
        let expression = try expression(node)
        if case .statement(let statement) = expression.kind { return statement }
        return StatementSyntax(.expression(expression), at: node.bytes)
    }

    private func statement(_ node: StmtSyntax) throws -> StatementSyntax {
        if let wrapper = node.as(ExpressionStmtSyntax.self) { return try statement(wrapper.expression) }
        return StatementSyntax(try kind(of: node), at: node.bytes)
    }

    private func kind(of node: StmtSyntax) throws -> StatementSyntax.Kind {
        switch node.as(StmtSyntaxEnum.self) {
        case .guardStmt(let node): return .guardStatement(try conditions(node.conditions), else: try block(node.body))
        case .whileStmt(let node): return .whileLoop(try conditions(node.conditions), try block(node.body))
        case .repeatStmt(let node): return .repeatLoop(try block(node.body), while: try expression(node.condition))
        case .doStmt(let node):
            let thrownType = try node.throwsClause?.type.map(type)
            return .doStatement(
                try block(node.body), catches: try node.catchClauses.map(catchCase), thrownType: thrownType)
        case .deferStmt(let node): return .deferStatement(try block(node.body))
        case .labeledStmt(let node): return .labeled(node.label.name, try statement(node.statement))
        case .returnStmt(let node): return .returnStatement(try node.expression.map(expression))
        case .throwStmt(let node): return .throwStatement(try expression(node.expression))
        case .breakStmt(let node): return .breakStatement(label: node.label?.name)
        case .continueStmt(let node): return .continueStatement(label: node.label?.name)
        case .fallThroughStmt: return .fallthroughStatement
        case .discardStmt(let node): return .keyword("discard", try expression(node.expression))
        case .yieldStmt(let node):
            guard case .single(let value) = node.yieldedExpressions else { throw UnknownNode(node) }
            return .keyword("yield", try expression(value))
        case .forStmt(let node):
            return .forLoop(
                ForLoopSyntax(
                    pattern: try pattern(node.pattern), type: try node.typeAnnotation.map { try type($0.type) },
                    sequence: try expression(node.sequence), filter: try filter(node.whereClause),
                    isAsync: node.awaitKeyword != nil, statements: try block(node.body)))
        default: throw UnknownNode(node)
        }
    }

    private func block(_ node: CodeBlockSyntax) throws -> [StatementSyntax] { try statements(node.statements) }

    private func filter(_ node: WhereClauseSyntax?) throws -> ExpressionSyntax? {
        try node.map { try expression($0.condition) }
    }

    func ifStatement(_ node: IfExprSyntax) throws -> StatementSyntax {
        let otherwise = try node.elseBody.map { body in
            switch body {
            case .ifExpr(let next): [try ifStatement(next)]
            case .codeBlock(let body): try block(body)
            @unknown default: throw UnknownNode(body)
            }
        }
        return StatementSyntax(
            .ifStatement(try conditions(node.conditions), then: try block(node.body), else: otherwise), at: node.bytes)
    }

    func switchStatement(_ node: SwitchExprSyntax) throws -> StatementSyntax {
        StatementSyntax(.switchStatement(try expression(node.subject), try items(node.cases)), at: node.bytes)
    }

    private func items(_ list: SwitchCaseListSyntax) throws -> [SwitchItem] {
        try list.map { element in
            switch element {
            case .ifConfigDecl(let node):
                return .conditional(try conditional(node) { try items($0.cast(SwitchCaseListSyntax.self)) })
            case .switchCase(let node):
                let labels = try node.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map {
                    CaseSyntax.Label(pattern: try pattern($0.pattern), filter: try filter($0.whereClause))
                }
                return .switchCase(CaseSyntax(labels: labels ?? [], statements: try statements(node.statements)))
            @unknown default: throw UnknownNode(element)
            }
        }
    }

    private func catchCase(_ node: CatchClauseSyntax) throws -> CaseSyntax {
        let labels = try node.catchItems.map { item in
            let error = ExpressionSyntax(.binding("error"), at: item.start..<item.start)
            return CaseSyntax.Label(
                pattern: try item.pattern.map(pattern) ?? error, filter: try filter(item.whereClause))
        }
        return CaseSyntax(labels: labels, statements: try block(node.body))
    }

    private func conditions(_ list: ConditionElementListSyntax) throws -> [ConditionSyntax] {
        try list.map { element in
            switch element.condition {
            case .expression(let node): return .expression(try expression(node))
            case .availability(let node): return availability(node)
            case .matchingPattern(let node):
                return .match(pattern: try pattern(node.pattern), value: try expression(node.initializer.value))
            case .optionalBinding(let node):
                return .optionalBinding(
                    pattern: try pattern(node.pattern), type: try node.typeAnnotation.map { try type($0.type) },
                    value: try node.initializer.map { try expression($0.value) } ?? shorthandValue(of: node))
            @unknown default: throw UnknownNode(element)
            }
        }
    }

    private func shorthandValue(of node: OptionalBindingConditionSyntax) throws -> ExpressionSyntax {
        guard let name = node.pattern.as(IdentifierPatternSyntax.self)?.identifier else { throw UnknownNode(node) }
        mention(name.name)
        return ExpressionSyntax(.name(NameSyntax(name.name, at: name.start)), at: name.bytes)
    }

    private func availability(_ node: AvailabilityConditionSyntax) -> ConditionSyntax {
        var versions: [String: [Int]] = [:]
        for case .availabilityVersionRestriction(let restriction) in node.availabilityArguments.map(\.argument) {
            let parts = restriction.version?.trimmedDescription.split(separator: ".") ?? []
            versions[restriction.platform.name] = parts.compactMap { Int($0) }
        }
        return .availability(versions: versions, isNegated: node.availabilityKeyword.text == "#unavailable")
    }

    func pattern(_ node: PatternSyntax) throws -> ExpressionSyntax {
        let kind: ExpressionSyntax.Kind
        switch node.as(PatternSyntaxEnum.self) {
        case .expressionPattern(let node): return try expression(node.expression)
        case .valueBindingPattern(let node): return try pattern(node.pattern)
        case .identifierPattern(let node): kind = .binding(node.identifier.name)
        case .wildcardPattern: kind = .wildcard
        case .isTypePattern(let node): kind = .typeCheck(try type(node.type))
        case .tuplePattern(let node):
            kind = Self.parenthesized(
                try node.elements.map { ArgumentSyntax(label: $0.label?.label, value: try pattern($0.pattern)) })
        default: throw UnknownNode(node)
        }
        return ExpressionSyntax(kind, at: node.bytes)
    }
}
