// A subclass's accessors and observers run everywhere but in the superclass's initialisers.
class Vehicle {
    var speed = 0.0
    var description: String { "at \(speed)" }
    final func honk() -> String { noise() + "!" }
    func noise() -> String { "beep" }
    class var wheels: Int { 4 }
}
class Car: Vehicle {
    var gear = 1
    override var description: String { super.description + " in \(gear)" }
}
class Auto: Car {
    override var speed: Double { didSet { gear = Int(speed / 10) + 1 } }
    override func noise() -> String { super.noise().uppercased() }
}
final class Bike: Vehicle {
    override class var wheels: Int { super.wheels / 2 }
    override var speed: Double {
        get { super.speed }
        set { super.speed = min(newValue, 20) }
    }
}
let vs: [Vehicle] = [Vehicle(), Car(), Auto(), Bike()]
for v in vs {
    v.speed = 35
    print(v.description, v.honk(), type(of: v).wheels)
}
extension Vehicle {
    convenience init(speed: Double) {
        self.init()
        self.speed = speed
    }
    var isFast: Bool { speed > 30 }
}
print(Bike(speed: 99).speed, Auto(speed: 15).description, vs.filter(\.isFast).count)
