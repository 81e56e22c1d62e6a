// A subclass fixes or passes on its superclass's type arguments.
class Source<Item> {
    var items: [Item]
    var onChange: ((Item) -> Void)?
    init(_ items: Item...) { self.items = items }
    func add(_ item: Item) {
        items.append(item)
        onChange?(item)
    }
    func title(for item: Item) -> String { "\(item)" }
    var titles: [String] { items.map(title) }
}
final class Prices: Source<Double> {
    override func title(for item: Double) -> String { "$" + super.title(for: item) }
}
final class Sorted<Item: Comparable>: Source<Item> {
    override func add(_ item: Item) {
        super.add(item)
        items.sort()
    }
}
let prices = Prices(1, 2.5)
prices.onChange = { print("added", $0) }
prices.add(3)
let names = Sorted("m", "z")
names.add("a")
print(prices.titles, names.titles, type(of: names))
