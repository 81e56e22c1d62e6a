// An indirect enum is a sequence and a literal, and recursion may go deep.
indirect enum Tree<T: Comparable> {
    case leaf, node(Tree, T, Tree)
    func inserting(_ x: T) -> Tree {
        guard case let .node(l, v, r) = self else { return .node(.leaf, x, .leaf) }
        return x < v ? .node(l.inserting(x), v, r) : x > v ? .node(l, v, r.inserting(x)) : self
    }
    var depth: Int {
        switch self {
        case .leaf: 0
        case let .node(l, _, r): 1 + Swift.max(l.depth, r.depth)
        }
    }
    func fold<R>(_ zero: R, _ f: (R, T, R) -> R) -> R {
        if case let .node(l, v, r) = self { return f(l.fold(zero, f), v, r.fold(zero, f)) }
        return zero
    }
}
extension Tree: Sequence { func makeIterator() -> IndexingIterator<[T]> { fold([]) { $0 + [$1] + $2 }.makeIterator() } }
extension Tree: ExpressibleByArrayLiteral {
    init(arrayLiteral xs: T...) { self = xs.reduce(.leaf) { $0.inserting($1) } }
}
extension Tree: Equatable where T: Equatable {}
let t: Tree = [5, 2, 8, 1, 9, 3]
print(t.depth, Array(t), t.reduce(0, +), t.contains(8), t.max()!, t.map { Double($0) / 2 }, t == [5, 8, 2, 9, 1, 3])
let w: Tree<String> = ["m", "a"]
print(w.joined(separator: "+"), w.fold(0) { $0 + $1.count + $2 })
func depth(_ n: Int) -> Int { n == 0 ? 0 : 1 + depth(n - 1) }
print(depth(300))
