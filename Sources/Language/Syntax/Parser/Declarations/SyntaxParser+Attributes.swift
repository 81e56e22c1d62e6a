// Attributes and modifiers.
extension SyntaxParser {
    /// The compiler's own attributes that take arguments, besides those that start with an underscore.
    private static let compilerAttributes: Set<String> = [
        "abi", "attached", "available", "backDeployed", "c", "convention", "derivative", "differentiable",
        "exclusivity", "export", "freestanding", "implementation", "inline", "isolated", "lifetime", "nonexhaustive",
        "objc", "objcRuntimeName", "section", "specialize", "specialized", "storageRestrictions", "transpose",
    ]

    mutating func parseAttributes() throws(SyntaxError) -> [AttributeSyntax] {
        var attributes: [AttributeSyntax] = []
        while true {
            if isAt(.at) {
                attributes.append(try parseAttribute())
            } else if isAt(.poundIf), isAtConditionalAttributes {
                let conditional = try parseConditional { parser throws(SyntaxError) in try parser.parseAttributes() }
                attributes += conditional.branches.flatMap(\.elements)
            } else {
                return attributes
            }
        }
    }

    private mutating func parseAttribute() throws(SyntaxError) -> AttributeSyntax {
        try descend()
        let outer = beginChain()
        defer {
            endChain(outer)
            ascend()
        }
        let start = token.start
        advance()
        guard isAt(.word), touchesPrevious else { throw expected("the name of an attribute") }
        let name = tokenText
        var type = try parseNamedType()
        while touchesPrevious, take(.period) {
            type = .member(type, try parseIdentifier(), try parseGenericArgumentsOfType())
            try lengthenChain()
        }
        var arguments: [ArgumentSyntax]?
        if isAtArguments(ofAttributeEndingAt: previousEnd, token) {
            if name.hasPrefix("_") || Self.compilerAttributes.contains(name) {
                try skipArgumentsOfCompilerAttribute()
            } else {
                arguments = try parseArguments(.ordinary)
            }
        }
        return AttributeSyntax(type: type, arguments: arguments, range: range(from: start))
    }

    private mutating func skipArgumentsOfCompilerAttribute() throws(SyntaxError) {
        let opening = token.start
        skipGroup()
        if isAt(.end), lexer[previousEnd - 1] != ")" { throw SyntaxError(.unclosed("("), at: opening) }
    }

    /// In `{ @MainActor (value) in … }` the parentheses hold the closure's parameters.
    private func isAtArguments(ofAttributeEndingAt end: Int, _ opening: SwiftToken) -> Bool {
        guard opening.kind == .leftParenthesis, !opening.startsLine else { return false }
        guard opening.start > end else { return true }
        let follower = token(afterGroup: opening)
        return follower.keyword != .in && follower.keyword != .async && !continuesFunctionType(follower)
    }

    /// Skips an attribute without parsing it.
    func token(afterAttribute at: SwiftToken) -> SwiftToken {
        var last = token(after: at)
        var current = token(after: last)
        while current.kind == .period || current.kind == .doubleColon, current.start == last.end {
            last = token(after: current)
            current = token(after: last)
        }
        return isAtArguments(ofAttributeEndingAt: last.end, current) ? token(afterGroup: current) : current
    }

    /// Whether the `#if` that the parser is at holds some attributes and nothing else.
    var isAtConditionalAttributes: Bool {
        var current = token
        var open = 0
        var hasAttribute = false
        while open <= SyntaxLimits.nesting {
            switch current.kind {
            case .poundIf, .poundElseif, .poundElse:
                if current.kind == .poundIf { open += 1 }
                current = token(afterDirective: current)
            case .poundEndif:
                open -= 1
                if open == 0 { return hasAttribute }
                current = token(after: current)
            case .at:
                hasAttribute = true
                current = token(afterAttribute: current)
            default:
                return false
            }
        }
        return false
    }

    mutating func parseModifiers() -> [String] {
        var modifiers: [String] = []
        while let keyword = token.keyword, keyword.isModifier || (keyword == .class && isAtClassModifier) {
            let hasDetail = detail(ofModifier: token) != nil
            var modifier = takeText()
            if hasDetail {
                advance()
                modifier += "(\(takeText()))"
                advance()
            }
            modifiers.append(modifier)
        }
        return modifiers
    }

    private var isAtClassModifier: Bool {
        let next = next
        guard let keyword = next.keyword else { return false }
        return keyword.introducesDeclaration || (keyword.isModifier && token(afterModifier: next).kind == .word)
    }

    func token(afterModifier modifier: SwiftToken) -> SwiftToken {
        token(after: detail(ofModifier: modifier) ?? modifier)
    }

    /// The closing parenthesis of a modifier such as `private(set)` or `unowned(unsafe)`. `open(file)` is a call.
    private func detail(ofModifier modifier: SwiftToken) -> SwiftToken? {
        let opening = token(after: modifier)
        guard opening.kind == .leftParenthesis else { return nil }
        let word = token(after: opening)
        let isDetail =
            switch modifier.keyword {
            case .unowned, .nonisolated: word.kind == .word
            case .private, .fileprivate, .internal, .package, .public, .open: word.keyword == .set
            default: false
            }
        let closing = token(after: word)
        return isDetail && closing.kind == .rightParenthesis ? closing : nil
    }
}
