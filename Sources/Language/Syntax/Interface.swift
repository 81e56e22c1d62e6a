import StoryboxSupport

// The interface between the parser and its clients. Each type gets a file of its own, and a real implementation.

/// One file of Swift. Making it reads its outline: the declarations at its top, with their braces skipped.
package final class SwiftFile: Sendable {
    /// From the project's root. Diagnostics give it.
    package let path: String
    package let bytes: [UInt8]
    package let declarations: [DeclarationSyntax]

    package init(_ bytes: [UInt8], path: String) {
        self.path = path
        self.bytes = bytes
        declarations = []
    }

    package convenience init(_ text: String, path: String) { self.init(Array(text.utf8), path: path) }

    /// Cheap after the first call, since the evaluator asks for the place of every view.
    package func location(at offset: Int) -> SourceLocation { SourceLocation(file: path) }
    package func text(in range: Range<Int>) -> String { "" }
    /// The lines of a declaration's doc comment, without its slashes and stars.
    package func doc(of declaration: DeclarationSyntax) -> [String] { [] }
    /// Parses everything, and gives each syntax error.
    package var errors: [Diagnostic] { [] }
}

/// The members of a type, which are parsed when they are first asked for.
package final class MemberBlock: Sendable {
    package var declarations: [DeclarationSyntax] { [] }
}

/// The body of a function or an accessor, which is parsed when it is first asked for.
package final class CodeBlock: Sendable {
    package var statements: [StatementSyntax] { get throws(Diagnostic) { [] } }
    /// As a closure's.
    package var mentionedNames: Set<String> { [] }
}

/// The standard operators and precedence groups, and a program's own.
package struct OperatorTable: Sendable {
    package init() {}
    /// Takes in an operator or a precedence group, and ignores any other declaration.
    package mutating func add(_ declaration: DeclarationSyntax) {}
    /// An operator that nothing declares has the default precedence.
    package func fold(_ sequence: OperatorSequence) -> ExpressionSyntax { sequence.first }
}

/// What `#if` asks about: a debug build for the iOS simulator, with Swift 6.
package struct BuildConditions: Sendable {
    /// - Parameter canImport: Whether a module can be imported.
    package init(canImport: @escaping @Sendable (String) -> Bool) {}
    package func holds(_ condition: ExpressionSyntax) -> Bool { true }
    /// The elements of the first branch whose condition holds.
    package func activeElements<Element>(of conditional: ConditionalSyntax<Element>) -> [Element] { [] }
    /// The declarations with each `#if`, however deep, replaced by its active branch.
    package func active(_ declarations: [DeclarationSyntax]) -> [DeclarationSyntax] { declarations }
}

extension TypeSyntax: CustomStringConvertible {
    /// The type as Swift would write it.
    package var description: String { "" }
}
