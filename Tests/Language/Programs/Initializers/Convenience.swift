// An inherited convenience initialiser calls the subclass's override of the designated one.
class Food {
    var name: String
    init(name: String) { self.name = name }
    convenience init() { self.init(name: "unnamed") }
}
class Ingredient: Food {
    var quantity: Int
    init(name: String, quantity: Int) {
        self.quantity = quantity
        super.init(name: name)
    }
    override convenience init(name: String) { self.init(name: name.uppercased(), quantity: 1) }
}
final class Purchase: Ingredient {
    var isBought = false
}
extension Food {
    convenience init(code: Int) {
        self.init(name: "e\(code)")
        name += "!"
    }
}
print(Food().name, Ingredient().name, Ingredient().quantity)
for item in [Purchase(), Purchase(name: "egg"), Purchase(name: "fig", quantity: 6), Purchase(code: 300)] {
    print(item.name, item.quantity, item.isBought, type(of: item))
}
