// A type argument that no value carries still chooses behaviour.
protocol Unit {
    static var symbol: String { get }
}
enum Metres: Unit { static let symbol = "m" }
enum Feet: Unit { static let symbol = "ft" }
struct Length<In: Unit>: CustomStringConvertible {
    var value: Double
    var description: String { "\(value) \(In.symbol)" }
    static func + (left: Self, right: Self) -> Self { Self(value: left.value + right.value) }
}
extension Length where In == Metres {
    var inFeet: Length<Feet> { .init(value: value * 3.25) }
}
typealias Height = Length<Metres>
typealias Pair<Value> = (first: Value, second: Value)
let height = Height(value: 2) + .init(value: 2)
let pair: Pair<Length<Feet>> = (height.inFeet, Length(value: 1))
print(height, pair.first, pair.second)
print((height as Any) is Length<Feet>, (height as Any) is Height)
