// Defaults and initialisers of a subclass run before its superclass's, and the rest after.
func traced(_ text: String) -> String {
    print(text)
    return text
}
class Base {
    let first = traced("base default")
    init() {
        print("base init")
        setUp()
    }
    func setUp() { print("base setUp") }
}
final class Derived: Base {
    let second = traced("derived default")
    let third: String
    override init() {
        third = traced("derived phase one")
        super.init()
        print("derived phase two")
    }
    override func setUp() { print("derived setUp sees", third) }
}
final class Implicit: Base {
    let size: Int
    init(size: Int) {
        self.size = size
        print("before the implicit call")
    }
}
_ = Derived()
print(Implicit(size: 2).first)
