// A failable initialiser returns nil, and its failure passes through those that delegate to it.
struct Percent {
    let value: Int
    init?(_ value: Int) {
        guard 0...100 ~= value else { return nil }
        self.value = value
    }
    init?(text: String) {
        guard let number = Int(text) else { return nil }
        self.init(number)
        print("parsed", number)
    }
}
class Product {
    let name: String
    init?(name: String) {
        if name.isEmpty { return nil }
        self.name = name
    }
}
final class Order: Product {
    let quantity: Int
    init?(name: String, quantity: Int) {
        self.quantity = quantity
        super.init(name: name)
        if quantity < 1 { return nil }
    }
}
print(Percent(50)?.value as Any, Percent(101) == nil)
print(["7", "x", "700"].compactMap(Percent.init(text:)).map(\.value))
print(Order(name: "", quantity: 1) == nil, Order(name: "a", quantity: 0) == nil)
print(Order(name: "a", quantity: 2)?.name as Any)
