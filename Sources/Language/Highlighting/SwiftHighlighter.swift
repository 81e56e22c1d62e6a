import StoryboxSupport
import StoryboxSyntax

/// Colours Swift by the tokens of the parser's own lexer.
struct SwiftHighlighter {
    /// The words that are not reserved, but are seldom used as names.
    private static let contextualKeywords: Set<SwiftKeyword> = [
        .any, .async, .await, .final, .lazy, .mutating, .nonisolated, .opaque, .override, .weak,
    ]

    private let lines: [Substring]
    /// The lines, with a line break between each and the next.
    private let bytes: [UInt8]
    /// One for each byte.
    private var roles: [HighlightedRun.Role]

    init(_ lines: [Substring]) {
        self.lines = lines
        bytes = Array(lines.map(\.utf8).joined(separator: "\n".utf8))
        roles = Array(repeating: .plain, count: bytes.count)
        var previous: SwiftToken?
        for token in SwiftLexer.tokens(in: bytes[...]) {
            paintComments(in: (previous?.end ?? 0)..<token.start)
            paint(token.range, as: role(of: token, after: previous?.kind))
            previous = token
        }
        paintComments(in: (previous?.end ?? 0)..<bytes.count)
    }

    var runs: [[HighlightedRun]] {
        var start = 0
        return lines.map { line in
            let range = start..<start + line.utf8.count
            start = range.upperBound + 1
            return runs(in: range)
        }
    }

    private func runs(in line: Range<Int>) -> [HighlightedRun] {
        var runs: [HighlightedRun] = []
        var rest = roles[line]
        while let role = rest.first {
            let run = rest.prefix { $0 == role }.indices
            runs.append(HighlightedRun(text: String(decoding: bytes[run], as: UTF8.self), role: role))
            rest = rest[run.upperBound...]
        }
        return runs
    }

    private func role(of token: SwiftToken, after previous: SwiftToken.Kind?) -> HighlightedRun.Role {
        switch token.kind {
        case .number, .string, .regex, .unclosedString, .unclosedRegex: return .literal
        case .unclosedComment: return .comment
        case .at, .poundWord, .poundIf, .poundElseif, .poundElse, .poundEndif: return .keyword
        case .word where previous == .at: return .keyword
        case .word:
            if let keyword = token.keyword, keyword != .underscore, previous != .period {
                return keyword.isReserved || Self.contextualKeywords.contains(keyword) ? .keyword : .plain
            }
            return String(decoding: bytes[token.range], as: UTF8.self).first?.isUppercase == true ? .name : .plain
        default: return .punctuation
        }
    }

    /// Between two tokens, all that is not white space is comment.
    private mutating func paintComments(in gap: Range<Int>) {
        guard let first = bytes[gap].firstIndex(where: { !$0.isBlank }),
            let last = bytes[gap].lastIndex(where: { !$0.isBlank })
        else { return }
        paint(first..<last + 1, as: .comment)
    }

    private mutating func paint(_ range: Range<Int>, as role: HighlightedRun.Role) {
        roles.replaceSubrange(range, with: repeatElement(role, count: range.count))
    }
}
