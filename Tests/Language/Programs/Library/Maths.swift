// The C library's functions take and return the floating-point type that they are given.
import Foundation

func short(_ value: Double) -> Double { (value * 1e6).rounded() / 1e6 }
let side = 9.0
print(sqrt(16.0), pow(side, 2), pow(side, 0.5), hypot(3.0, 4), cbrt(8.0))
print(floor(-1.5), ceil(1.2), round(2.5), trunc(-1.7), fabs(-2.0), fmod(7.0, 4))
print([sin(.pi / 6), cos(.pi), tan(.pi / 4), atan2(1, -1), asin(1), acos(0.5), tanh(1)].map(short))
print([exp(1), log(10), log2(1024), log10(0.001), exp2(3)].map(short))
let single: Float = 2
print(sqrt(single), type(of: pow(single, 2)))
let points = (0..<4).map { step -> (Double, Double) in
    let angle = 2 * .pi * Double(step) / 8
    return (short(cos(angle) * 10), short(sin(angle) * 10))
}
print(points)
print(Int(ceil(Double(7) / 3)), modf(3.25).1)
