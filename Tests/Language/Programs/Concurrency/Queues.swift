// A serial queue keeps its order, and groups, semaphores and work items wait for one another.
import Foundation

let queue = DispatchQueue(label: "work", qos: .userInitiated)
var log: [Int] = []
queue.async {
    Thread.sleep(forTimeInterval: 0.02)
    log.append(1)
}
queue.async { log.append(2) }
print(queue.sync { log }, queue.label)
let group = DispatchGroup()
let lock = NSLock()
var sum = 0
for number in 1...4 {
    DispatchQueue.global(qos: .background).async(group: group) { lock.withLock { sum += number } }
}
let done = DispatchSemaphore(value: 0)
group.notify(queue: queue) { done.signal() }
done.wait()
print(sum, done.wait(timeout: .now() + .milliseconds(10)) == .timedOut)
let skipped = DispatchWorkItem { print("skipped") }
let delay = 0.01
queue.asyncAfter(deadline: .now() + delay, execute: skipped)
skipped.cancel()
let kept = DispatchWorkItem { print("kept") }
queue.asyncAfter(deadline: DispatchTime.now() + 0.05, execute: kept)
kept.wait()
let shared = DispatchQueue(label: "shared", attributes: .concurrent)
shared.async(flags: .barrier) { sum = 0 }
print(shared.sync { sum })
let operations = OperationQueue()
let first = BlockOperation { print("first") }
let second = BlockOperation { print("second") }
second.addDependency(first)
operations.addOperations([second, first], waitUntilFinished: true)
