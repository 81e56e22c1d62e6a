extension SyntaxParser {
    mutating func parseFor() throws(SyntaxError) -> StatementSyntax.Kind {
        advance()
        _ = take(.try)
        let isAsync = take(.await)
        if isAt(.unsafe), next.keyword != .in, next.kind != .colon { advance() }
        let isMatch = take(.case)
        if !isMatch { _ = take(.var) || take(.let) }
        let pattern = isMatch ? try parseExpression(ExpressionContext(pattern: .matching)) : try parseBindingPattern()
        let type = try parseTypeAnnotation()
        try expect(.in)
        let sequence = try parseExpression(.beforeBlock)
        let filter = take(.where) ? try parseExpression(.beforeBlock) : nil
        return .forLoop(
            ForLoopSyntax(
                pattern: pattern, type: type, sequence: sequence, filter: filter, isAsync: isAsync,
                statements: try parseBlock()))
    }

    mutating func parseWhile() throws(SyntaxError) -> StatementSyntax.Kind {
        advance()
        return .whileLoop(try parseConditions(.beforeBlock), try parseBlock())
    }

    mutating func parseRepeat() throws(SyntaxError) -> StatementSyntax.Kind {
        advance()
        let statements = try parseBlock()
        try expect(.while)
        return .repeatLoop(statements, while: try parseExpression())
    }
}
