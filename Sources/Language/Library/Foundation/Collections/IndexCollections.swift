import StoryboxEvaluator

/// `IndexSet` and `IndexPath`, and the changes to a list that are given by an index set.
enum IndexCollections: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let shared = "RandomAccessCollection, Hashable, ExpressibleByArrayLiteral, CustomStringConvertible"
        return [
            NativeDeclaration("struct IndexSet: \(shared), SetAlgebra", source: collection + set),
            NativeDeclaration("struct IndexPath: \(shared), Comparable", source: collection + path),
            NativeDeclaration("extension RangeReplaceableCollection", source: listChanges),
        ]
    }

    private static let collection = """
        typealias Element = Int
        typealias Index = Int

        private var members: [Int]

        init() { members = [] }
        var startIndex: Int { 0 }
        var endIndex: Int { members.count }
        subscript(position: Int) -> Int { members[position] }
        func makeIterator() -> some IteratorProtocol<Int> { members.makeIterator() }

        """

    private static let set = #"""
        init(_ integers: some Sequence<Int>) { members = Set(integers).sorted() }
        init(arrayLiteral integers: Int...) { self.init(integers) }
        init(integer: Int) { members = [integer] }
        init(integersIn range: some Sequence<Int>) { self.init(range) }

        var description: String { "\(count) indexes" }
        func contains(integersIn range: some Sequence<Int>) -> Bool { IndexSet(range).isSubset(of: self) }
        func integerGreaterThan(_ integer: Int) -> Int? { members.first { $0 > integer } }
        func integerLessThan(_ integer: Int) -> Int? { members.last { $0 < integer } }
        func filteredIndexSet(includeInteger: (Int) -> Bool) -> IndexSet { IndexSet(members.filter(includeInteger)) }
        func union(_ other: IndexSet) -> IndexSet { IndexSet(members + other.members) }
        func intersection(_ other: IndexSet) -> IndexSet { IndexSet(Set(members).intersection(other.members)) }
        func subtracting(_ other: IndexSet) -> IndexSet { IndexSet(Set(members).subtracting(other.members)) }
        func symmetricDifference(_ other: IndexSet) -> IndexSet { union(other).subtracting(intersection(other)) }
        mutating func insert(_ integer: Int) { insert(integersIn: [integer]) }
        mutating func insert(integersIn range: some Sequence<Int>) { formUnion(IndexSet(range)) }
        mutating func remove(_ integer: Int) { remove(integersIn: [integer]) }
        mutating func remove(integersIn range: some Sequence<Int>) { subtract(IndexSet(range)) }
        mutating func removeAll() { members = [] }
        """#

    private static let path = """
        init(indexes: some Sequence<Int>) { members = Array(indexes) }
        init(arrayLiteral indexes: Int...) { members = indexes }
        init(index: Int) { members = [index] }
        init(row: Int, section: Int) { members = [section, row] }
        init(item: Int, section: Int) { members = [section, item] }

        var section: Int {
            get { members[0] }
            set { members[0] = newValue }
        }
        var row: Int {
            get { members[1] }
            set { members[1] = newValue }
        }
        var item: Int {
            get { row }
            set { row = newValue }
        }
        var description: String { members.description }
        func appending(_ index: Int) -> IndexPath { IndexPath(indexes: members + [index]) }
        func dropLast() -> IndexPath { IndexPath(indexes: members.dropLast()) }
        mutating func append(_ index: Int) { members.append(index) }
        static func < (first: IndexPath, second: IndexPath) -> Bool {
            first.members.lexicographicallyPrecedes(second.members)
        }
        """

    private static let listChanges = """
        mutating func remove(atOffsets offsets: IndexSet) {
            for offset in offsets.reversed() { remove(at: index(startIndex, offsetBy: offset)) }
        }
        mutating func move(fromOffsets offsets: IndexSet, toOffset destination: Int) {
            let moved = offsets.map { self[index(startIndex, offsetBy: $0)] }
            remove(atOffsets: offsets)
            insert(
                contentsOf: moved,
                at: index(startIndex, offsetBy: destination - offsets.filter { $0 < destination }.count))
        }
        """
}
