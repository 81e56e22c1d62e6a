/// One piece of Swift source. White space and comments lie between tokens.
package struct SwiftToken: Sendable {
    package enum Kind: Sendable {
        /// A name or a keyword. A name in backticks includes them.
        case word
        /// `#` and a word, such as `#Preview` or `#available`, unless it is one of the four directives.
        case poundWord
        case poundIf, poundElseif, poundElse, poundEndif
        case number
        /// A whole string, with all its interpolations.
        case string
        case regex
        case leftParenthesis, rightParenthesis, leftBracket, rightBracket, leftBrace, rightBrace
        case comma, colon, doubleColon, semicolon, period, at, backslash, arrow, equal
        /// The white space around an operator decides which of these it is.
        case prefixOperator, infixOperator, postfixOperator
        // Text that is no token.
        case unclosedString, unclosedRegex, unclosedComment, editorPlaceholder, strayCharacter
        case end
    }

    package var kind: Kind
    /// Set if the word has a meaning to the parser anywhere, even if it is only a name here.
    package var keyword: SwiftKeyword?
    /// In bytes from the start of the source.
    package var start: Int
    package var end: Int
    var startsLine: Bool = false
    var followsComment: Bool = false

    package var range: Range<Int> { start..<end }

    /// Whether it is a word that can name a variable.
    var isIdentifier: Bool { kind == .word && keyword?.isReserved != true }
    var isOperator: Bool { kind == .prefixOperator || kind == .infixOperator || kind == .postfixOperator }
    var endsBranch: Bool { kind == .poundElseif || kind == .poundElse || kind == .poundEndif }
    var opensGroup: Bool { kind == .leftParenthesis || kind == .leftBracket || kind == .leftBrace }
    var closesGroup: Bool { kind == .rightParenthesis || kind == .rightBracket || kind == .rightBrace }
}
