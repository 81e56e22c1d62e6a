import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// `map` on every core. The results keep their order.
    @inlinable package func mapInParallel<Result: Sendable>(_ transform: @Sendable (Element) -> Result) -> [Result] {
        let results = Mutex([Result?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result = transform(self[index])
            results.withLock { slots in slots[index] = .some(result) }
        }
        return results.withLock { slots in slots.compactMap { $0 } }
    }

    /// Consecutive groups of `size` elements. The last may be shorter.
    package func batches(of size: Int) -> [[Element]] {
        stride(from: 0, to: count, by: size).map { Array(self[$0...].prefix(size)) }
    }
}
