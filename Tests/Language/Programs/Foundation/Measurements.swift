// Measurements convert, add and compare across units.
import Foundation

func short(_ value: Double) -> Double { (value * 100).rounded() / 100 }
let run = Measurement(value: 5, unit: UnitLength.kilometers)
let lap = Measurement<UnitLength>(value: 400, unit: .meters)
print(run, run.converted(to: .meters).value, short(run.converted(to: .miles).value))
print(run + lap, run * 2, (lap / 4).value, run > lap, run.unit.symbol)
var temperature = Measurement(value: 20, unit: UnitTemperature.celsius)
temperature.convert(to: .fahrenheit)
print(short(temperature.value), temperature.unit.symbol, temperature.unit == .fahrenheit)
print(Measurement(value: 90, unit: UnitDuration.minutes).converted(to: .hours).value)
print(short(Measurement(value: 2, unit: UnitMass.pounds).converted(to: .kilograms).value))
