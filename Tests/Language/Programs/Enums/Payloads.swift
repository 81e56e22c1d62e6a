// Payloads take labels and defaults, print as written, and a case is a function.
enum Load {
    case idle
    case loading(progress: Double = 0)
    case loaded([String], total: Int)
    case failed(String?)
}
let states: [Load] = [.idle, .loading(), .loading(progress: 1), .loaded(["a"], total: 9), .failed(nil), .failed("x")]
for state in states { print(state) }
for state in states {
    switch state {
    case .idle, .failed(nil): print("nothing to say")
    case .loading(progress: let done) where done >= 1: print("finishing")
    case .loading: print("waiting")
    case let .loaded(items, total): print(items.count, "of", total)
    case .failed(let reason?): print("failed:", reason)
    }
}
print([0.25, 0.5].map(Load.loading).map { "\($0)" })
let make = Load.loaded
print(make([], 0))
