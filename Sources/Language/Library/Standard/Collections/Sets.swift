import StoryboxEvaluator

enum Sets: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Set<Element: Hashable>: Collection, SetAlgebra, Hashable") {
                members + [NativeMember(source)]
            }
        ]
    }

    private static var members: [NativeMember] {
        [
            NativeMember("init(minimumCapacity: Int = 0)") { call in .set(HashTable(keyType: call.type("Element"))) },
            NativeMember("init(_ elements: some Sequence<Element>)") { call in
                Value(array: try call.elements(of: call.arguments[0]))
            },
            NativeMember("func contains(_ member: Element) -> Bool") { call in
                if let unknown = call.arguments[0].unknown { throw Interruption.unknown(unknown) }
                return .bool(try call.receiver.table?.entry(for: call.arguments[0], in: call.interpreter) != nil)
            },
            NativeMember("mutating func insert(_ member: Element) -> (inserted: Bool, memberAfterInsert: Element)") {
                call in
                let (member, interpreter) = (call.arguments[0], call.interpreter)
                let old = try call.receiver.withTable { try $0.update(member, in: interpreter) }
                return Value(tuple: [.bool(old == nil), old?.key ?? member])
            },
            NativeMember("mutating func remove(_ member: Element) -> Element?") { call in
                let (member, interpreter) = (call.arguments[0], call.interpreter)
                return Value(optional: try call.receiver.withTable { try $0.remove(member, in: interpreter)?.key })
            },
        ]
    }

    private static let source = """
        var description: String { "\\(self)" }
        var isEmpty: Bool { count == 0 }
        var startIndex: Int { 0 }
        var endIndex: Int { count }
        subscript(position: Int) -> Element { Array(self)[position] }
        init(arrayLiteral elements: Element...) { self.init(elements) }
        mutating func reserveCapacity(_ capacity: Int) {}
        mutating func remove(at index: Int) -> Element { remove(self[index])! }
        mutating func formUnion(_ other: some Sequence<Element>) { for member in other { insert(member) } }
        mutating func formIntersection(_ other: some Sequence<Element>) { self = intersection(other) }
        mutating func subtract(_ other: some Sequence<Element>) { for member in other { remove(member) } }
        func isSubset(of other: some Sequence<Element>) -> Bool { subtracting(other).isEmpty }
        func isSuperset(of other: some Sequence<Element>) -> Bool { other.allSatisfy { contains($0) } }
        func isDisjoint(with other: some Sequence<Element>) -> Bool { !other.contains { contains($0) } }
        func makeIterator() -> some IteratorProtocol<Element> { Array(self).makeIterator() }
        func filter(_ isIncluded: (Element) throws -> Bool) -> Self { Self(try Array(self).filter(isIncluded)) }
        func union(_ other: some Sequence<Element>) -> Self { Self(Array(self) + Array(other)) }
        func intersection(_ other: some Sequence<Element>) -> Self { filter(Self(other).contains) }
        func subtracting(_ other: Self) -> Self { filter { !other.contains($0) } }
        func subtracting(_ other: some Sequence<Element>) -> Self { subtracting(Self(other)) }
        func symmetricDifference(_ other: some Sequence<Element>) -> Self { union(other).subtracting(intersection(other)) }
        mutating func removeAll(keepingCapacity: Bool = false) { self = [] }
        mutating func removeFirst() -> Element { remove(first!)! }
        mutating func popFirst() -> Element? { first.flatMap { remove($0) } }
        mutating func update(with member: Element) -> Element? {
            defer { insert(member) }
            return remove(member)
        }
        """
}
