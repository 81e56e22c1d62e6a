// A seeded generator deals what Swift's own algorithms deal.
enum Suit: Character, CaseIterable { case spades = "♠", hearts = "♥" }
enum Rank: Int, CaseIterable, Comparable, Strideable {
    case two = 2, three, four, jack = 11, ace = 14
    func distance(to o: Rank) -> Int { Self.allCases.firstIndex(of: o)! - Self.allCases.firstIndex(of: self)! }
    func advanced(by n: Int) -> Rank { Self.allCases[Self.allCases.firstIndex(of: self)! + n] }
    static func < (a: Rank, b: Rank) -> Bool { a.rawValue < b.rawValue }
    static func == (a: Rank, b: Rank) -> Bool { a.rawValue == b.rawValue }
}
struct Card: Hashable, CustomStringConvertible {
    let rank: Rank, suit: Suit
    var description: String { "\(rank.rawValue)\(suit.rawValue)" }
}
struct LCG: RandomNumberGenerator {
    var s: UInt64
    mutating func next() -> UInt64 {
        s = s &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return s
    }
}
var rng = LCG(s: 1)
var deck = Suit.allCases.flatMap { s in Rank.allCases.map { Card(rank: $0, suit: s) } }
deck.shuffle(using: &rng)
print(
    deck, Int.random(in: 1...6, using: &rng), Double.random(in: 0..<1, using: &rng), Bool.random(using: &rng),
    deck.randomElement(using: &rng)!)
print((Rank.three ... .ace).map(\.rawValue), deck.max { $0.rank < $1.rank }!.rank)
enum Hand: Comparable { case high(Rank), pair(Rank, kicker: Rank), flush }
print(
    [Hand.flush, .pair(.two, kicker: .ace), .high(.ace), .pair(.two, kicker: .three)].sorted().map { h -> String in
        if case .pair(_, let k) = h { return "pair \(k)" }
        return h == .flush ? "flush" : "high"
    })
struct Board: CustomStringConvertible {
    var cells = [[Character?]](repeating: [nil, nil, nil], count: 3)
    subscript(p: (r: Int, c: Int)) -> Character? {
        get { cells[p.r][p.c] }
        set { cells[p.r][p.c] = newValue }
    }
    var description: String { cells.map { String($0.map { $0 ?? "." }) }.joined(separator: "/") }
    var winner: Character? {
        (cells + (0..<3).map { c in cells.map { $0[c] } } + [(0..<3).map { cells[$0][$0] }]).first {
            Set($0).count == 1 && $0[0] != nil
        }?[0]
    }
}
var b = Board()
for i in 0..<3 {
    print(b.winner ?? "-")
    b[(i, i)] = "X"
}
print(b, b.winner ?? "-")
