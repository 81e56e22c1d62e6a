// Curves are sampled with the C library's functions on each type of number.
import Foundation

struct Wave {
    var amplitude: CGFloat = 10
    var phase = Double.pi / 2
    func points(in rect: CGRect) -> [CGPoint] {
        stride(from: rect.minX, through: rect.maxX, by: rect.width / 4).map { x in
            CGPoint(x: x, y: (rect.midY + amplitude * sin(x / rect.width * 2 * .pi + phase)).rounded())
        }
    }
}
print(Wave().points(in: CGRect(origin: .zero, size: .init(width: 100, height: 50))).map { "\(Int($0.x)),\(Int($0.y))" })
let level: Float = 0.3
print(
    powf(level, 2), sqrtf(16), floorf(level * 10), log10f(100), fmodf(5, 3), exp(-level) < 1, abs(CGFloat(-2)),
    ceil(level))
print(
    pow(2.0, 3.0), Int(pow(Double(10), Double(3))), round(2.567 * 100) / 100, sqrt(2).isFinite,
    CGFloat.greatestFiniteMagnitude > 1e300)
print(
    [1.5, 2.5].map(floor), [4.0, 9].map(sqrt), max(0, min(1, CGFloat(1.2))),
    CGFloat(7).truncatingRemainder(dividingBy: 4))
