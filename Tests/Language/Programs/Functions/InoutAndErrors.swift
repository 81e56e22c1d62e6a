// Changes to an inout argument or to self are kept when the function throws.
struct Full: Error {}
struct Shelf {
    var books: [String] = [] {
        didSet { print("now", books.count) }
    }
    mutating func add(_ titles: [String]) throws {
        for title in titles {
            guard books.count < 2 else { throw Full() }
            books.append(title)
        }
    }
}
func drain(_ level: inout Int) throws {
    defer { level -= 1 }
    level = 100
    throw Full()
}
var shelf = Shelf()
try? shelf.add(["a", "b", "c"])
print(shelf.books)
var levels = [0]
try? drain(&levels[0])
print(levels)
