// Two indices and a subscript give a type the methods of a collection, with its own indices.
struct Pages: RandomAccessCollection, MutableCollection {
    var titles: [String]
    var startIndex: Int { 1 }
    var endIndex: Int { titles.count + 1 }
    subscript(number: Int) -> String {
        get { titles[number - 1] }
        set { titles[number - 1] = newValue }
    }
}
var pages = Pages(titles: ["cover", "body", "annex"])
print(pages.count, pages.isEmpty, pages.first as Any, pages.last as Any, pages.indices)
print(pages.firstIndex(of: "body") as Any, Array(pages[2...]), Array(pages.reversed()), pages.suffix(1).startIndex)
print(pages.index(after: 1), pages.distance(from: 1, to: 3), pages.map(\.count))
pages[1] += "!"
pages.swapAt(1, 2)
print(pages.titles)
pages.sort()
print(pages.titles)
