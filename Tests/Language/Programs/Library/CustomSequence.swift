// An iterator alone gives a type loops and all the methods of a sequence.
struct Countdown: Sequence, IteratorProtocol {
    var remaining: Int
    mutating func next() -> Int? {
        guard remaining > 0 else { return nil }
        defer { remaining -= 1 }
        return remaining
    }
}
struct Playlist: Sequence {
    let titles: [String]
    func makeIterator() -> some IteratorProtocol<String> { titles.makeIterator() }
}
let countdown = Countdown(remaining: 4)
for number in countdown where number != 3 { print(number) }
print(Array(countdown), countdown.remaining, countdown.sorted(), countdown.reduce(0, +), countdown.contains(5))
print(countdown.map { $0 * 2 }, Array(countdown.dropFirst().prefix(2)), countdown.min() as Any, Set(countdown).count)
let playlist = Playlist(titles: ["x", "y"])
print(playlist.joined(separator: "/"), zip(countdown, playlist).map { "\($0)\($1)" }, playlist.reversed())
