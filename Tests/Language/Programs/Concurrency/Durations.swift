// A duration is exact to the attosecond, and has arithmetic.
var total: Duration = .zero
total += .seconds(1.5)
total -= .milliseconds(250)
print(total, total * 2, total / 5, total * 0.5, total / .milliseconds(500))
print(total.components.seconds, total.components.attoseconds)
print(Duration.microseconds(1000) == .milliseconds(1), max(total, .seconds(1)), Duration.nanoseconds(-5).components)
print([Duration.seconds(2), .seconds(1)].sorted(), Set([Duration.seconds(1), .milliseconds(1000)]).count)
