// An indirect enum forms a tree that is still a value.
indirect enum Tree<Element: Comparable> {
    case leaf
    case node(Tree, Element, Tree)
    func inserting(_ new: Element) -> Tree {
        guard case let .node(left, value, right) = self else { return .node(.leaf, new, .leaf) }
        return new < value ? .node(left.inserting(new), value, right) : .node(left, value, right.inserting(new))
    }
    var elements: [Element] {
        switch self {
        case .leaf: []
        case let .node(left, value, right): left.elements + [value] + right.elements
        }
    }
    var depth: Int {
        if case let .node(left, _, right) = self { 1 + max(left.depth, right.depth) } else { 0 }
    }
}
let tree = [5, 2, 8, 1, 9, 3].reduce(Tree<Int>.leaf) { $0.inserting($1) }
print(tree.elements, tree.depth)
print(tree.inserting(10).depth, tree.elements.count)
print(Tree.leaf.inserting("b").inserting("a").elements)
