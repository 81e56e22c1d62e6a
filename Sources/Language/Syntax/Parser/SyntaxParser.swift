/// A recursive descent parser. This file holds its state and its moves over tokens; the grammar is in extensions.
struct SyntaxParser {
    /// What the parser does about a declaration with an error.
    enum Recovery {
        /// It gives up. This is the first try at a file.
        case never
        /// The file's braces are balanced, so they say where each block ends.
        case byBraces
        /// Some brace is missing or extra, so indentation says where each block ends.
        case byIndentation
    }

    /// A place to which the parser can go back.
    struct Mark {
        let token: SwiftToken
        let previousEnd: Int
    }

    let source: SourceBuffer
    let recovery: Recovery
    /// Where the parser started.
    let origin: Int
    var lexer: SwiftLexer
    private(set) var token: SwiftToken
    /// Where the last token that was taken ends.
    private(set) var previousEnd: Int

    /// How many constructs are open around the token.
    var depth: Int = 0
    /// The depth of the deepest node of the chain that is being parsed.
    private var deepest: Int = 0

    /// Whether the token is in a body or a closure. There, nothing is skipped and no error is recovered from.
    var isInCode: Bool = false
    /// The names used so far. A closure or a body takes those that were added while it was open.
    var mentionedNames: [String] = []
    /// One more than the highest `$n` so far in the innermost closure.
    var anonymousParameterCount: Int = 0
    var recoveryState: RecoveryState = RecoveryState()

    init(_ source: SourceBuffer, lexer: SwiftLexer, from start: Int, recovery: Recovery) {
        self.source = source
        self.recovery = recovery
        origin = start
        self.lexer = lexer
        token = lexer.token(from: start)
        previousEnd = start
    }

    // MARK: Looking

    var next: SwiftToken { token(after: token) }
    /// Whether nothing, not even a space, lies between the token and the one before it.
    var touchesPrevious: Bool { token.start == previousEnd }
    var tokenText: String { lexer.text(in: token.range) }

    func isAt(_ kind: SwiftToken.Kind) -> Bool { token.kind == kind }
    func isAt(_ keyword: SwiftKeyword) -> Bool { token.keyword == keyword }
    func isOnSameLine(_ kind: SwiftToken.Kind) -> Bool { token.kind == kind && !token.startsLine }

    func isAt(text: StaticString) -> Bool {
        token.end - token.start == text.utf8CodeUnitCount && lexer.has(text, at: token.start)
    }

    func isAtOperator(startingWith first: SourceByte) -> Bool { token.isOperator && lexer[token.start] == first }

    /// From an offset to the end of the last token that was taken.
    func range(from start: Int) -> Range<Int> { start..<max(start, previousEnd) }

    func token(after earlier: SwiftToken) -> SwiftToken {
        let later = lexer.token(from: earlier.end)
        recoveryState.lookahead.bytes += later.end - earlier.end
        return later
    }

    /// The token after the block that the parser is at, or nil if the block is never closed.
    var tokenAfterBlock: SwiftToken? {
        let closing = lexer.closingBrace(from: token.end)
        recoveryState.lookahead.bytes += (closing ?? lexer.end) - token.end
        return closing.map { lexer.token(from: $0 + 1) }
    }

    /// The token after the bracket that closes `opening`, or the end.
    func token(afterGroup opening: SwiftToken) -> SwiftToken {
        var open = 1
        var current = opening
        while open > 0, current.kind != .end {
            current = token(after: current)
            if current.opensGroup { open += 1 }
            if current.closesGroup { open -= 1 }
        }
        return token(after: current)
    }

    // MARK: Moving

    var mark: Mark { Mark(token: token, previousEnd: previousEnd) }

    mutating func rewind(to mark: Mark) {
        token = mark.token
        previousEnd = mark.previousEnd
    }

    /// Goes on as if a token had just ended at an offset.
    mutating func move(to offset: Int) {
        previousEnd = offset
        token = lexer.token(from: offset)
    }

    mutating func advance() { move(to: token.end) }

    mutating func take(_ kind: SwiftToken.Kind) -> Bool {
        guard isAt(kind) else { return false }
        advance()
        return true
    }

    mutating func take(_ keyword: SwiftKeyword) -> Bool {
        guard isAt(keyword) else { return false }
        advance()
        return true
    }

    mutating func take(text: StaticString) -> Bool {
        guard isAt(text: text) else { return false }
        advance()
        return true
    }

    /// Takes one character off the front of an operator, as the `>>` of `Set<Set<Int>>` needs.
    mutating func takeOperator(startingWith first: SourceByte) -> Bool {
        guard isAtOperator(startingWith: first) else { return false }
        move(to: token.start + 1)
        return true
    }

    /// Takes any token, and gives its text without backticks.
    mutating func takeText() -> String {
        let isQuoted = token.kind == .word && lexer[token.start] == "`"
        let text = lexer.text(in: isQuoted ? token.start + 1..<token.end - 1 : token.range)
        advance()
        return text
    }

    // MARK: Expecting

    mutating func expect(_ kind: SwiftToken.Kind, _ description: String) throws(SyntaxError) {
        guard take(kind) else { throw expected(description) }
    }

    mutating func expect(_ keyword: SwiftKeyword) throws(SyntaxError) {
        guard take(keyword) else { throw expected("'\(keyword.rawValue)'") }
    }

    mutating func parseIdentifier(_ description: String = "a name") throws(SyntaxError) -> String {
        guard token.isIdentifier else { throw expected(description) }
        return takeText()
    }

    /// What is missing at the end of a line is reported there, and not at whatever the next line starts with.
    func expected(_ description: String) -> SyntaxError {
        if let problem = lexicalProblem { return SyntaxError(problem, at: token.start) }
        if token.startsLine || isAt(.end) { return SyntaxError(.expected(description, found: nil), at: previousEnd) }
        return SyntaxError(.expected(description, found: tokenText), at: token.start)
    }

    var unexpectedToken: SyntaxError { SyntaxError(lexicalProblem ?? .unexpected(tokenText), at: token.start) }

    /// Takes what must lie between two statements or declarations.
    mutating func expectSeparator() throws(SyntaxError) {
        guard !take(.semicolon), !token.startsLine, !isAt(.end), !isAt(.rightBrace), !token.endsBranch else { return }
        if token.closesGroup || lexicalProblem != nil { throw unexpectedToken }
        throw SyntaxError(.missingSeparator(before: tokenText), at: token.start)
    }

    private var lexicalProblem: SyntaxProblem? {
        switch token.kind {
        case .unclosedString: .unclosedString
        case .unclosedRegex: .unclosedRegex
        case .unclosedComment: .unclosedComment
        case .editorPlaceholder: .editorPlaceholder
        default: nil
        }
    }

    // MARK: Limits

    /// Every cycle of calls in the parser passes through here. `ascend` undoes it.
    mutating func descend() throws(SyntaxError) {
        guard depth < SyntaxLimits.nesting else { throw SyntaxError(.tooDeep, at: token.start) }
        depth += 1
        deepest = max(deepest, depth)
    }

    mutating func ascend() { depth -= 1 }

    /// Starts to measure a tree that a loop builds, and that so grows deep with no recursion in the parser.
    /// - Returns: What `endChain` must be given.
    mutating func beginChain() -> Int {
        defer { deepest = depth }
        return deepest
    }

    /// Notes that a new node has been put on top of all that the chain holds so far.
    mutating func lengthenChain() throws(SyntaxError) {
        guard deepest < SyntaxLimits.treeDepth else { throw SyntaxError(.tooLong, at: previousEnd) }
        deepest += 1
    }

    mutating func endChain(_ outer: Int) { deepest = max(deepest, outer) }
}
