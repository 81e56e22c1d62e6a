// An autoclosure runs each time that it is called, and not before.
var calls = 0
func next() -> Int {
    calls += 1
    return calls
}
func log(_ message: @autoclosure () -> String, when isEnabled: Bool) {
    if isEnabled { print(message()) }
}
func thrice<Value>(_ make: @autoclosure () -> Value) -> [Value] { [make(), make(), make()] }
struct Later {
    let make: () -> Double
    init(_ make: @autoclosure @escaping () -> Double) { self.make = make }
}
log("call \(next())", when: false)
log("call \(next())", when: true)
print(thrice(next()))
let later = Later(Double(next()) / 2)
print(calls, later.make(), later.make(), Later(3).make())
