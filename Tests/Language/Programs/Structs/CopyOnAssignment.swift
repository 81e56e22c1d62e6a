// A struct is copied when it is assigned, passed or stored, at every depth.
struct Size {
    var width = 0
    var height = 0
}
struct Card {
    var size = Size()
    var tags: [String] = []
}
func widened(_ card: Card) -> Card {
    var card = card
    card.size.width += 100
    return card
}
var first = Card(size: Size(width: 1, height: 2))
var second = first
second.size.height = 20
second.tags.append("new")
print(first.size, first.tags, second.size, second.tags)
print(widened(first).size, first.size)
var deck = [first, first]
deck[1].tags += ["last"]
first.tags = ["changed"]
print(deck.map(\.tags), first.tags)
for var card in deck {
    card.size.width = -1
    print(card.size)
}
print(deck.map(\.size.width))
