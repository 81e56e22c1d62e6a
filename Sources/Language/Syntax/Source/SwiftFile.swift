import StoryboxPlatform
import StoryboxSupport

/// One file of Swift. Making it reads its outline: the declarations at its top, with their braces skipped.
///
/// Members and signatures are taken at the top too, so `init(x: Int)` and `struct A: B` are both whole files.
package final class SwiftFile: Sendable {
    package let declarations: [DeclarationSyntax]
    private let source: SourceBuffer

    package init(_ bytes: [UInt8], path: String) {
        source = SourceBuffer(bytes, path: path)
        declarations = SyntaxParser.outline(of: source)
    }

    package convenience init(_ text: String, path: String) { self.init(Array(text.utf8), path: path) }

    /// From the project's root. Diagnostics give it.
    package var path: String { source.path }
    package var bytes: [UInt8] { source.bytes }

    /// Cheap after the first call, since the evaluator asks for the place of every view.
    package func location(at offset: Int) -> SourceLocation { source.location(at: offset) }

    package func text(in range: Range<Int>) -> String { source.withLexer { $0.text(in: range) } }

    /// Whether some text occurs in the file, or in a range of it. Asking is far cheaper than parsing members to see.
    package func contains(_ text: StaticString, in range: Range<Int>? = nil) -> Bool {
        bytes[range?.clamped(to: bytes.indices) ?? bytes.indices].contains(text: text)
    }

    /// The lines of a declaration's doc comment, without its slashes and stars.
    package func doc(of declaration: DeclarationSyntax) -> [String] {
        guard let range = declaration.docRange else { return [] }
        return source.withLexer { $0.docComments(in: range) }.flatMap { Self.lines(ofComment: text(in: $0)) }
    }

    /// Parses everything, and gives each syntax error.
    package var errors: [Diagnostic] { declarations.flatMap(Self.errors) }

    private static func lines(ofComment comment: String) -> [String] {
        // Every view of an app has its comment read, and most are single lines, which need no splitting.
        let single = comment.removingPrefix("///").map { $0.isEmpty ? [] : [$0[...]] }
        let lines = single ?? comment.dropFirst("/**".count).dropLast("*/".count).split(whereSeparator: \.isNewline)
        return lines.map { line in
            let withoutStar = line.trimmed.removingPrefix("* ") ?? String(line)
            return withoutStar.trimmed
        }
    }

    /// What is declared in code is parsed with that code, so there is no need to look inside statements.
    private static func errors(in declaration: DeclarationSyntax) -> [Diagnostic] {
        switch declaration.kind {
        case .broken(_, let error): [error]
        case .type(let type): type.members.declarations.flatMap(errors)
        case .conditional(let conditional): conditional.branches.flatMap(\.elements).flatMap(errors)
        case .function(let function): ([function.body] + function.accessors.map(\.body)).compactMap { $0?.error }
        case .variables(let variables, _): variables.flatMap(\.accessors).compactMap { $0.body?.error }
        default: []
        }
    }
}
