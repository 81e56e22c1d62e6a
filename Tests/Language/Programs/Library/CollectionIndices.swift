// A collection may have an index type of its own, which generic algorithms follow.
struct Sections: Collection {
    struct Index: Comparable {
        var section: Int
        var row: Int
        static func < (left: Index, right: Index) -> Bool { (left.section, left.row) < (right.section, right.row) }
    }
    let rows: [[String]]
    var startIndex: Index { Index(section: 0, row: 0) }
    var endIndex: Index { Index(section: rows.count, row: 0) }
    subscript(index: Index) -> String { rows[index.section][index.row] }
    func index(after index: Index) -> Index {
        let isLast = index.row + 1 == rows[index.section].count
        return isLast ? Index(section: index.section + 1, row: 0) : Index(section: index.section, row: index.row + 1)
    }
}
extension Collection {
    var middle: Element? { isEmpty ? nil : self[index(startIndex, offsetBy: count / 2)] }
}
let sections = Sections(rows: [["a", "b"], ["c"], ["d", "e"]])
print(sections.count, Array(sections), sections.indices.map(\.section))
if let index = sections.firstIndex(of: "d") { print(index, Array(sections[..<index])) }
print(sections.middle as Any, "hello".middle as Any, [Int]().middle as Any)
