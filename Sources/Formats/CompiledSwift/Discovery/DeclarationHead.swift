import StoryboxSupport
import StoryboxSyntax

/// What stands before the opening brace of a type or a function: its doc comment, modifiers, keyword and name.
struct DeclarationHead {
    private static let keywords = ["func", "struct", "enum", "class", "actor", "extension"]
    private static let modifiers = [
        "static", "class", "final", "public", "package", "internal", "private", "fileprivate", "nonisolated",
    ]

    let keyword: BraceToken
    /// The doc comments, attributes and modifiers before the keyword.
    private let leading: ArraySlice<BraceToken>
    /// The name and all that follows it. It is never empty.
    private let trailing: ArraySlice<BraceToken>

    /// Finds the last declaration in the tokens before a brace. It fails for a brace such as a closure's.
    init?(_ tokens: [BraceToken]) {
        guard let index = tokens.lastIndex(where: { $0.kind == .word && Self.keywords.contains($0.text) }),
            index + 1 < tokens.count
        else { return nil }
        keyword = tokens[index]
        leading = tokens[Self.startOfDeclaration(in: tokens, keywordIndex: index)..<index]
        trailing = tokens[(index + 1)...]
    }

    var isFunction: Bool { keyword.text == "func" }
    var isStatic: Bool { hasModifier("static") || hasModifier("class") }
    var isPrivate: Bool { hasModifier("private") || hasModifier("fileprivate") }
    var hasParameters: Bool { trailing.dropFirst().prefix(2).map(\.text) != ["(", ")"] }

    /// The name, which for an extension can have dots: `Outer.ButtonStories`.
    var name: String {
        var end = trailing.startIndex + 1
        while end + 1 < trailing.endIndex, trailing[end].text == "." { end += 2 }
        return trailing[..<end].map(\.text).joined()
    }

    /// The lines of the doc comment, without its slashes and stars.
    var doc: [String] { leading.filter { $0.kind == .docComment }.flatMap { Self.lines(ofComment: $0.text) } }

    /// Where the declaration starts after its doc comment, in bytes.
    var codeOffset: Int { (leading.first { $0.kind != .docComment } ?? keyword).range.lowerBound }

    private func hasModifier(_ word: String) -> Bool { leading.contains { $0.kind == .word && $0.text == word } }

    /// Walks back from the keyword for as long as the tokens are modifiers, attributes and doc comments.
    private static func startOfDeclaration(in tokens: [BraceToken], keywordIndex: Int) -> Int {
        var start = keywordIndex
        while start > 0 {
            let previous = tokens[start - 1]
            // An attribute is two tokens, `@` and a name, and may have arguments after those.
            var nameEnd = start
            if previous.text == ")", let opening = tokens[..<start].lastIndex(where: { $0.text == "(" }) {
                nameEnd = opening
            }
            if nameEnd >= 2, tokens[nameEnd - 2].text == "@" {
                start = nameEnd - 2
            } else if previous.kind == .docComment || modifiers.contains(previous.text) {
                start -= 1
            } else {
                break
            }
        }
        return start
    }

    private static func lines(ofComment comment: String) -> [String] {
        let body = comment.removingPrefix("///") ?? String(comment.dropFirst("/**".count).dropLast("*/".count))
        return body.split(whereSeparator: \.isNewline).map { line in
            let withoutStar = line.trimmed.removingPrefix("* ") ?? String(line)
            return withoutStar.trimmed
        }
    }
}
