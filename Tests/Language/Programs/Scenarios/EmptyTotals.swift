// Totals of empty and full collections keep the type that the closure gives.
struct Item: Identifiable, Hashable {
    let id: Int
    var name: String
    var price: Double
    var quantity = 1
    var tags: Set<String> = []
}
struct Cart {
    private(set) var items: [Item] = []
    var total: Double { items.reduce(0) { $0 + $1.price * Double($1.quantity) } }
    mutating func add(_ item: Item) {
        if let i = items.firstIndex(where: { $0.id == item.id }) { items[i].quantity += 1 } else { items.append(item) }
    }
    subscript(id id: Item.ID) -> Item? { items.first { $0.id == id } }
}
var cart = Cart()
print(cart.total, cart.items.map(\.price).reduce(0, +), cart.items.reduce(0) { $0 + $1.price })
print(cart.items.map { $0.price }.max() ?? 0, "\(cart[id: 1]?.price ?? 0)", cart.items.first?.name.count ?? -1)
cart.add(Item(id: 1, name: "tea", price: 2.5))
cart.add(.init(id: 1, name: "tea", price: 2.5))
cart.add(Item(id: 2, name: "jam", price: 4, tags: ["sweet"]))
print(cart.total, cart[id: 2]!.tags, type(of: cart.items.map(\.tags)))
let byName = Dictionary(uniqueKeysWithValues: cart.items.map { ($0.name, $0.price) })
print(byName["x"] ?? 0, byName["x", default: 1] / 2, byName.sorted { $0.value > $1.value }.map(\.key))
let scale = cart.items.isEmpty ? cart.total : 1
print(scale, scale / 2)
