// Key paths stand in for functions, and drive generic sorting and chained setters.
struct Song {
    var title = ""
    var length = 0.0
    var album: String?
    var isLong: Bool { length > 3 }
    func with<Value>(_ path: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
        var copy = self
        copy[keyPath: path] = value
        return copy
    }
}
extension Sequence {
    func sorted<Value: Comparable>(on path: KeyPath<Element, Value>) -> [Element] {
        sorted { $0[keyPath: path] < $1[keyPath: path] }
    }
}
final class Player {
    var volume = 1
}
func setter<Root, Value>(_ root: Root, _ path: ReferenceWritableKeyPath<Root, Value>) -> (Value) -> Void {
    { root[keyPath: path] = $0 }
}
let songs = [Song().with(\.title, "b").with(\.length, 4), Song(title: "a", length: 5).with(\.album, "x"), Song()]
print(songs.sorted(on: \.title).map(\.length), songs.filter(\.isLong).count, songs.compactMap(\.album))
print(songs.map(\.album), songs.allSatisfy(\.title.isEmpty))
let player = Player()
setter(player, \.volume)(11)
print(player.volume)
