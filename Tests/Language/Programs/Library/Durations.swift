// Durations are made from any unit, and add, scale and compare exactly.
let short: Duration = .milliseconds(250)
let long = Duration.seconds(2)
print(short, long + short, long - .seconds(0.5))
print(short * 6, long / 4, long / short)
print(short < long, short * 8 == long, max(short, .zero), Duration.microseconds(1_000) == .milliseconds(1))
let parts = (long + short).components
print(parts.seconds, parts.attoseconds)
extension Duration {
    var inSeconds: Double { Double(components.seconds) + Double(components.attoseconds) / 1e18 }
}
print([short, long, .nanoseconds(500_000_000)].reduce(.zero, +).inSeconds)
