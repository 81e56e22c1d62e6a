import Synchronization

/// Remembers large results up to a budget, and then forgets the oldest. It can be shared between threads.
package final class BoundedCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private struct Contents {
        var values: [Key: Value] = [:]
        /// Oldest first.
        var keys: ArraySlice<Key> = []
        var cost = 0
    }

    private let budget: Int
    private let cost: @Sendable (Value) -> Int
    private let contents = Mutex(Contents())

    package init(budget: Int, cost: @escaping @Sendable (Value) -> Int) {
        self.budget = budget
        self.cost = cost
    }

    /// `compute` runs outside the lock, so two threads may both run it. A failure is not remembered.
    package func value<Failure>(for key: Key, compute: () throws(Failure) -> Value) throws(Failure) -> Value {
        if let known = contents.withLock({ $0.values[key] }) { return known }
        let value = try compute()
        contents.withLock { contents in
            guard contents.values.updateValue(value, forKey: key) == nil else { return }
            contents.keys.append(key)
            contents.cost += cost(value)
            while contents.cost > budget, let oldest = contents.keys.popFirst() {
                contents.cost -= contents.values.removeValue(forKey: oldest).map(cost) ?? 0
            }
        }
        return value
    }
}
