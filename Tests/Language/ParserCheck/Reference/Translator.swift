import StoryboxSyntax
import SwiftSyntax

// Both modules have types of these names.
typealias OurType = StoryboxSyntax.TypeSyntax
typealias OurAttribute = StoryboxSyntax.AttributeSyntax

/// Writes a tree of SwiftParser's, with its operators folded, as the tree that our parser should have made.
final class Translator {
    /// A node that has no counterpart in our tree, so that the trees cannot agree.
    struct UnknownNode: Error {
        let node: Syntax

        init(_ node: some SyntaxProtocol) {
            self.node = Syntax(node)
        }
    }

    /// What a closure or a body uses.
    struct Uses {
        var names: Set<String> = []
        var anonymousParameterCount: Int = 0
    }

    /// Of the innermost closure or body.
    private var uses = Uses()

    func mention(_ name: String) {
        uses.names.insert(name)
        guard name.hasPrefix("$"), let index = Int(name.dropFirst()) else { return }
        uses.anonymousParameterCount = max(uses.anonymousParameterCount, index + 1)
    }

    /// Translates a closure or a body. Its names count for the one around it too.
    func collectingUses<Result>(_ translate: () throws -> Result) rethrows -> (Result, Uses) {
        let outer = uses
        uses = Uses()
        let result = try translate()
        let inner = uses
        uses = outer
        uses.names.formUnion(inner.names)
        return (result, inner)
    }

    func conditional<Element>(
        _ node: IfConfigDeclSyntax, _ translate: (IfConfigClauseSyntax.Elements) throws -> [Element]
    ) throws -> ConditionalSyntax<Element> {
        ConditionalSyntax(
            branches: try node.clauses.map { clause in
                // A condition's names are flags, which no closure captures.
                let condition = try clause.condition.map(Translator().expression)
                let directive = clause.with(\.elements, nil).trimmedDescription
                return .init(
                    condition: condition, directive: directive, elements: try clause.elements.map(translate) ?? [])
            })
    }
}

extension SyntaxProtocol {
    var start: Int { positionAfterSkippingLeadingTrivia.utf8Offset }
    var end: Int { endPositionBeforeTrailingTrivia.utf8Offset }
    var bytes: Range<Int> { start..<end }
}

extension SyntaxCollection {
    /// Our tree leaves out `#sourceLocation`.
    var withoutSourceLocations: [Element] {
        Array(self).filter { $0.firstToken(viewMode: .sourceAccurate)?.tokenKind != .poundSourceLocation }
    }
}

extension TokenSyntax {
    var name: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }
    var label: String? { tokenKind == .wildcard ? nil : name }
}
