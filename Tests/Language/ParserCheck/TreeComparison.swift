import StoryboxSyntax

/// Compares two of our trees by reflection, so that no field can be left out, now or when one is added.
struct TreeComparison {
    struct Difference: Error {
        /// The start of the innermost expression, statement or declaration that holds it.
        let offset: Int
        let message: String
    }

    /// Folds the sequences that the parser leaves, which have the program's own operators.
    let operators: OperatorTable

    /// Throws the first difference.
    func compare(_ ours: Any, _ theirs: Any, field: String = "file", at offset: Int = 0) throws(Difference) {
        func difference(_ ours: Any, _ theirs: Any) -> Difference {
            let (ours, theirs) = (String(reflecting: ours).prefix(200), String(reflecting: theirs).prefix(200))
            return Difference(offset: offset, message: "\(field) is \(ours), but SwiftParser has \(theirs)")
        }
        if let isEqual = Self.areEqualLeaves(ours, theirs) {
            guard isEqual else { throw difference(ours, theirs) }
            return
        }
        let ours = resolved(ours)
        let left = Mirror(reflecting: ours)
        let right = Mirror(reflecting: resolved(theirs))
        let (leftChildren, rightChildren) = (Array(left.children), Array(right.children))
        if left.displayStyle == .enum {
            let leftCase = leftChildren.first?.label ?? "\(ours)"
            let rightCase = rightChildren.first?.label ?? "\(theirs)"
            guard leftCase == rightCase else { throw difference(leftCase, rightCase) }
        }
        let start = Self.start(of: ours) ?? offset
        for (ourChild, theirChild) in zip(leftChildren, rightChildren) {
            let label = ourChild.label.flatMap { $0.hasPrefix(".") || $0 == "some" ? nil : $0 }
            try compare(ourChild.value, theirChild.value, field: label ?? field, at: start)
        }
        guard leftChildren.count == rightChildren.count else {
            throw difference("\(leftChildren.count) long", "\(rightChildren.count) long")
        }
    }

    /// Nil for a value that has parts. The exact type is tested, since a cast would look through an optional.
    private static func areEqualLeaves(_ ours: Any, _ theirs: Any) -> Bool? {
        func areEqual<Leaf: Equatable>(_ leaf: Leaf.Type) -> Bool? {
            type(of: ours) == leaf ? ours as? Leaf == theirs as? Leaf : nil
        }
        // Strings are equal when they look alike, and a literal's bytes must be the same.
        if type(of: ours) == String.self, let ours = ours as? String, let theirs = theirs as? String {
            return ours.utf8.elementsEqual(theirs.utf8)
        }
        let number = areEqual(Int.self) ?? areEqual(Int128.self) ?? areEqual(Double.self) ?? areEqual(Bool.self)
        return number ?? areEqual(Range<Int>.self) ?? areEqual(Set<String>.self) ?? areEqual([String: [Int]].self)
    }

    /// Gives what a block holds in place of the block, and a tree in place of a sequence.
    private func resolved(_ value: Any) -> Any {
        guard type(of: value) is AnyClass else { return value }
        switch value {
        case let block as MemberBlock: return block.declarations
        case let block as CodeBlock: return (statements: try? block.statements, mentionedNames: block.mentionedNames)
        case let expression as ExpressionSyntax:
            if case .sequence(let sequence) = expression.kind { return operators.fold(sequence) }
            return expression
        default: return value
        }
    }

    private static func start(of value: Any) -> Int? {
        guard type(of: value) is AnyClass else { return nil }
        let range =
            (value as? ExpressionSyntax)?.range ?? (value as? StatementSyntax)?.range
            ?? (value as? DeclarationSyntax)?.range
        return range?.lowerBound
    }
}
