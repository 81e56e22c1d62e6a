import StoryboxSupport

/// What is wrong with some Swift source.
enum SyntaxProblem: Problem {
    /// What should have come, in words, and the token that came instead if it is on the same line.
    case expected(String, found: String?)
    case unexpected(String)
    /// The opening bracket or directive.
    case unclosed(String)
    case unclosedString, unclosedRegex, unclosedComment, editorPlaceholder
    case missingSeparator(before: String)
    case badNumber(String)
    case badEscape(String)
    case textAfterOpeningQuotes, shallowStringLine
    case tooDeep, tooLong, tooManyErrors

    var message: String {
        switch self {
        case .expected(let what, let found?): "expected \(what), but found '\(found.excerpt)'"
        case .expected(let what, nil): "expected \(what)"
        case .unexpected(let text): "unexpected '\(text.excerpt)'"
        case .unclosed(let opening): "this '\(opening)' is never closed"
        case .unclosedString: "this string is never closed"
        case .unclosedRegex: "this regular expression is never closed"
        case .unclosedComment: "this comment is never closed"
        case .editorPlaceholder: "this placeholder is still to be filled in"
        case .missingSeparator(let text): "expected a new line or ';' before '\(text.excerpt)'"
        case .badNumber(let text): "'\(text.excerpt)' is not a number"
        case .badEscape(let text): "'\(text.excerpt)' is not an escape that a string can hold"
        case .textAfterOpeningQuotes: "the text of a multiline string must start on a new line"
        case .shallowStringLine: "this line is indented less than the quotes that close its string"
        case .tooDeep: "code is nested more than \(SyntaxLimits.nesting) deep"
        case .tooLong: "a chain of operators, members or branches is more than \(SyntaxLimits.treeDepth) long"
        case .tooManyErrors: "there are too many syntax errors to read on from here"
        }
    }
}

/// A problem at an offset. The parser often throws one only to try another reading, so it has no line yet.
struct SyntaxError: Error {
    var problem: SyntaxProblem
    var offset: Int

    init(_ problem: SyntaxProblem, at offset: Int) {
        self.problem = problem
        self.offset = offset
    }
}

/// The bounds that keep the parser, and whatever walks or releases its trees, within a thread's stack.
package enum SyntaxLimits {
    /// How deeply brackets, blocks and prefixes may nest.
    package static let nesting: Int = 100
    /// How deep a tree may grow through chains such as `a + b + c`, `a.b().c()` and `else if`.
    package static let treeDepth: Int = 1000
    /// The stack that those take at most in a debug build, with a margin. A release build needs an eighth of it.
    static let stackBytes: Int = 3 << 20
}
