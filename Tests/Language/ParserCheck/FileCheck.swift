import StoryboxSupport
import StoryboxSyntax
import SwiftOperators
import SwiftParser
import SwiftSyntax

/// Parses files with both parsers, and says where they disagree.
struct FileCheck: Sendable {
    enum Verdict: Equatable {
        case sameTree
        case bothRefuse
        /// A line that says where and how.
        case disagreement(String)
    }

    private var ourOperators = StoryboxSyntax.OperatorTable()
    private var theirOperators = SwiftOperators.OperatorTable.standardOperators

    /// - Parameter files: A whole program, since an operator is seldom used in the file that declares it.
    init(learningOperatorsOf files: [SwiftFile]) {
        for file in files where file.declarations.contains(where: Self.isAboutOperators) {
            for declaration in file.declarations { ourOperators.add(declaration) }
            theirOperators.addSourceFile(Parser.parse(source: file.text)) { _ in }
        }
    }

    /// - Parameter text: What SwiftParser is given. Only the check's test of itself makes it differ from the file.
    func verdict(on file: SwiftFile, against text: String) -> Verdict {
        let reference = Parser.parse(source: text)
        switch (file.errors.first, reference.hasError) {
        case (_?, true): return .bothRefuse
        case (let error?, false): return .disagreement("\(error.location): only we refuse it: \(error.message)")
        case (nil, true):
            return .disagreement("\(file.location(at: Self.offsetOfError(in: reference))): only we accept it")
        case (nil, false): break
        }
        do {
            let expected = try Translator().topLevel(folded(reference).statements)
            try TreeComparison(operators: ourOperators).compare(file.declarations, expected)
            return .sameTree
        } catch let difference as TreeComparison.Difference {
            return .disagreement("\(file.location(at: difference.offset)): \(difference.message)")
        } catch let unknown as Translator.UnknownNode {
            return .disagreement("\(file.location(at: unknown.node.start)): we have no \(unknown.node.kind)")
        } catch {
            return .disagreement("\(file.path): \(error)")
        }
    }

    /// An operator from a dependency is declared nowhere in sight, and has the default precedence.
    private func folded(_ tree: SourceFileSyntax) -> SourceFileSyntax {
        var undeclared: Set<String> = []
        let folded = theirOperators.foldAll(tree) { error in
            if case .missingOperator(let name, _) = error { undeclared.insert(name) }
        }
        guard !undeclared.isEmpty else { return folded.cast(SourceFileSyntax.self) }
        var operators = theirOperators
        let declarations = undeclared.map { "infix operator \($0) : DefaultPrecedence\n" }
        operators.addSourceFile(Parser.parse(source: declarations.joined())) { _ in }
        return operators.foldAll(tree) { _ in }.cast(SourceFileSyntax.self)
    }

    private static func isAboutOperators(_ declaration: DeclarationSyntax) -> Bool {
        switch declaration.kind {
        case .operatorDeclaration, .precedenceGroup: true
        default: false
        }
    }

    private static func offsetOfError(in tree: SourceFileSyntax) -> Int {
        var node = Syntax(tree)
        while let child = node.children(viewMode: .all).first(where: \.hasError) { node = child }
        return node.start
    }
}

extension SwiftFile {
    var text: String { text(in: bytes.indices) }
}
