extension OperatorSequence {
    /// Makes a tree of the sequence, by the shunting-yard algorithm.
    /// - Parameter bindsFirst: Given the indices of two links, whether the earlier takes the operand between them.
    func folded(bindsFirst: (_ earlier: Int, _ later: Int) -> Bool) -> ExpressionSyntax {
        // Each link that still waits for its right side to be complete, with its left side.
        var waiting: [(index: Int, left: ExpressionSyntax)] = []
        var operand = first
        for (index, link) in links.enumerated() {
            while let top = waiting.last, bindsFirst(top.index, index) {
                operand = applying(top.index, to: top.left, and: operand)
                waiting.removeLast()
            }
            switch link {
            case .infix(_, let right), .ternary(_, let right):
                waiting.append((index, operand))
                operand = right
            case .cast:
                operand = applying(index, to: operand, and: operand)
            }
        }
        return waiting.reversed().reduce(operand) { right, top in applying(top.index, to: top.left, and: right) }
    }

    /// A cast has no right operand, and ignores the one that it is given.
    private func applying(_ index: Int, to left: ExpressionSyntax, and right: ExpressionSyntax) -> ExpressionSyntax {
        let kind: ExpressionSyntax.Kind =
            switch links[index] {
            case .infix(let name, _): .infix(name, left, right)
            case .ternary(let then, _): .ternary(left, then: then, else: right)
            case .cast(let kind, let type): .cast(kind, left, type)
            }
        let linkEnd = ends.indices.contains(index) ? ends[index] : 0
        let end = max(left.range.upperBound, right.range.upperBound, linkEnd)
        return ExpressionSyntax(kind, at: left.range.lowerBound..<end)
    }
}
