// Types are values: they can be stored, compared and asked to make instances.
class Control {
    required init() {}
    class func make() -> Self { self.init() }
    func configured() -> Self { self }
}
final class Slider: Control {}
protocol Named {
    static var name: String { get }
    init(size: Int)
}
struct Icon: Named {
    static let name = "icon"
    let size: Int
}
let kinds: [Control.Type] = [Control.self, Slider.self]
print(kinds.map { String(describing: $0) }, kinds.map { "\(type(of: $0.init()))" })
print(type(of: Slider.make().configured()), kinds[1] == Slider.self, kinds[0] is Slider.Type)
let named: any Named.Type = Icon.self
print(named.name, named.init(size: 3))
print(type(of: [1]), type(of: ["a": 1.0]), type(of: Int?.none), type(of: (1, "a")), type(of: Icon.self))
