// Timers and the main queue run while the run loop does.
import Foundation

var ticks = 0
let timer = Timer(timeInterval: 0.01, repeats: true) { timer in
    ticks += 1
    if ticks == 3 { timer.invalidate() }
}
RunLoop.main.add(timer, forMode: .common)
Timer.scheduledTimer(withTimeInterval: 0.01, repeats: false) { _ in print("never") }.invalidate()
DispatchQueue.main.async { print("block", Thread.isMainThread) }
print("before", timer.isValid)
let start = Date()
RunLoop.main.run(until: Date(timeIntervalSinceNow: 1))
print(ticks, timer.isValid, Date().timeIntervalSince(start) > 0.9)
