// Measurements are stored, summed and compared by generic code.
import Foundation

struct Workout {
    var distance: Measurement<UnitLength>
    var time = Measurement<UnitDuration>(value: 30, unit: .minutes)
    var speed: Measurement<UnitSpeed> {
        Measurement(
            value: distance.converted(to: .meters).value / time.converted(to: .seconds).value, unit: .metersPerSecond)
    }
}
extension Measurement where UnitType == UnitLength {
    static func kilometers(_ value: Double) -> Self { .init(value: value, unit: .kilometers) }
}
extension UnitLength {
    static let laps = UnitLength(symbol: "laps", converter: UnitConverterLinear(coefficient: 400))
}
let workouts = [Workout(distance: .kilometers(9)), Workout(distance: Measurement(value: 1800, unit: .meters))]
print(
    workouts.map { $0.speed.value }, workouts.map(\.distance).max()!, workouts.map(\.distance).reduce(.kilometers(0), +)
)
print(workouts[0].distance.converted(to: .laps), Measurement.kilometers(1) == Measurement(value: 1000, unit: .meters))
var weight = Measurement(value: 500, unit: UnitMass.grams)
weight.value += 250
print(weight.converted(to: .kilograms), weight.unit == .grams, UnitTemperature.celsius.symbol)
