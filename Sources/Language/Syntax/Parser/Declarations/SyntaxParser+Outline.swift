// Lists of declarations: the top of a file, and the members of a type.
extension SyntaxParser {
    enum DeclarationScope {
        /// Statements may stand here too.
        case file
        case members
    }

    static func outline(of source: SourceBuffer) -> [DeclarationSyntax] {
        source.withRoomToParse { lexer in
            var parser = SyntaxParser(source, lexer: lexer, from: 0, recovery: .never)
            if let declarations = try? parser.parseDeclarations(in: .file) { return declarations }
            // A valid file may be indented in any way, so indentation counts only when the braces cannot be right.
            let recovery: Recovery = lexer.hasBalancedBraces ? .byBraces : .byIndentation
            parser = SyntaxParser(source, lexer: lexer, from: 0, recovery: recovery)
            return parser.parseDeclarationsWithRecovery(in: .file)
        }
    }

    /// Parses members that the outline skipped.
    mutating func parseMembers(of block: SkippedBlock) -> [DeclarationSyntax] {
        let members = parseDeclarationsWithRecovery(in: .members)
        guard !block.isClosed else { return members }
        return members + [broken(by: block.missingBrace, at: block.interior.upperBound..<block.interior.upperBound)]
    }

    /// Parses a type's braces. Outside code, it only finds their end. A signature on its own has none.
    mutating func parseMemberBlock() throws(SyntaxError) -> MemberBlock {
        guard isAt(.leftBrace) else { return MemberBlock() }
        guard isInCode else { return MemberBlock(skipped: try skipBlock()) }
        let opening = token.start
        advance()
        let members = try parseDeclarations(in: .members) { $0.kind == .rightBrace }
        try expectClosingBrace(of: opening)
        return MemberBlock(members)
    }

    /// Parses a body's braces. Outside code, it only finds their end.
    mutating func parseBody() throws(SyntaxError) -> CodeBlock {
        guard isInCode else { return CodeBlock(skipped: try skipBlock()) }
        let nameCount = mentionedNames.count
        return CodeBlock(try parseBlock(), mentionedNames: namesMentioned(since: nameCount))
    }

    /// Throws the first error.
    private mutating func parseDeclarations(
        in scope: DeclarationScope, until isEnd: (SwiftToken) -> Bool = { _ in false }
    ) throws(SyntaxError) -> [DeclarationSyntax] {
        var declarations: [DeclarationSyntax] = []
        while !isAt(.end), !isEnd(token) {
            if takeEmptyItem() { continue }
            declarations.append(try parseItem(in: scope))
        }
        return declarations
    }

    /// Gives a broken declaration for each one that has an error.
    private mutating func parseDeclarationsWithRecovery(
        in scope: DeclarationScope, until isEnd: (SwiftToken) -> Bool = { _ in false }
    ) -> [DeclarationSyntax] {
        var declarations: [DeclarationSyntax] = []
        while !isAt(.end), !isEnd(token) {
            if takeEmptyItem() { continue }
            if hasWastedTooMuch { return declarations + [giveUp()] }
            let start = mark
            do {
                declarations.append(try parseItem(in: scope))
            } catch {
                declarations.append(recover(from: error, inDeclarationAt: start, scope: scope))
            }
        }
        return declarations
    }

    /// Parses one element of a list of declarations, and what separates it from the next.
    private mutating func parseItem(in scope: DeclarationScope) throws(SyntaxError) -> DeclarationSyntax {
        if !isInCode {
            mentionedNames.removeAll(keepingCapacity: true)
            recoveryState.beginDeclaration(at: token.start)
        }
        if isAt(.poundIf), !isAtConditionalAttributes { return try parseConditionalDeclarations(in: scope) }
        let declaration = scope == .members || isAtDeclaration ? try parseDeclaration() : try parseTopLevelCode()
        try expectSeparator()
        try expectNoOrphanedBody(after: declaration)
        return declaration
    }

    private mutating func parseTopLevelCode() throws(SyntaxError) -> DeclarationSyntax {
        let docRange = docRange
        if isAt(.poundWord) { recoveryState.name = tokenText }
        let statement = try parseStatement()
        var kind = DeclarationSyntax.Kind.statement(statement)
        if case .expression(let expression) = statement.kind, case .macro(let name, let arguments) = expression.kind {
            kind = .macroExpansion(name, arguments)
        }
        return DeclarationSyntax(
            kind, at: statement.range, keywordOffset: statement.range.lowerBound, docRange: docRange)
    }

    private mutating func parseConditionalDeclarations(
        in scope: DeclarationScope
    ) throws(SyntaxError) -> DeclarationSyntax {
        let start = token.start
        let isStrict = isInCode || (scope == .file && recovery == .never)
        var conditional = try parseBranches { parser throws(SyntaxError) in
            isStrict
                ? try parser.parseDeclarations(in: scope, until: \.endsBranch)
                : parser.parseDeclarationsWithRecovery(in: scope, until: \.endsBranch)
        }
        if !take(.poundEndif) {
            let error = SyntaxError(.unclosed("#if"), at: start)
            guard !isStrict else { throw error }
            conditional.branches[0].elements.append(broken(by: error, at: start..<start))
        }
        return DeclarationSyntax(.conditional(conditional), at: range(from: start), keywordOffset: start)
    }
}
