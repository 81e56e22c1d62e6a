// Casts follow the class hierarchy, protocols, optionals and the elements of collections.
protocol Playable {}
class Media {}
class Song: Media, Playable {}
final class Single: Song {}
final class Book: Media {}
let library: [Media] = [Song(), Book(), Single()]
print(library.map { $0 is Song }, library.map { $0 is Playable }, library.compactMap { $0 as? Single }.count)
print((library as? [Song])?.count as Any, ([library[0], library[2]] as? [Song])?.count as Any)
let things: [Any] = [1, 2.0, "three", [4], ["five": 5], (6, "six"), Single(), true, Float(1)]
for thing in things {
    switch thing {
    case let number as Int: print("int", number)
    case let number as Double where number > 1: print("double", number)
    case is String: print("string")
    case let list as [Int]: print("list", list)
    case let table as [String: Any]: print("table", table.count)
    case let (number, word) as (Int, String): print("pair", number, word)
    case let media as Media: print("media", type(of: media))
    default: print("other", type(of: thing))
    }
}
let boxed: Any = Optional(3) as Any
print(boxed as? Int ?? 0, boxed as? Double ?? 0, boxed as! Int + 1)
