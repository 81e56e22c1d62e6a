import Synchronization

/// Remembers the results of a pure function. It can be shared between threads.
@usableFromInline
package final class Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    @usableFromInline let values: Mutex<[Key: Value]> = Mutex([:])

    package init() {}

    package func contains(_ key: Key) -> Bool { values.withLock { $0[key] != nil } }

    /// A new cache with this one's results, apart from those that are stale.
    package func removing(_ isStale: (Key) -> Bool) -> Cache {
        // Few are stale, and `filter` would hash all the others again.
        var kept = values.withLock { $0 }
        for key in kept.keys.filter(isStale) { kept.removeValue(forKey: key) }
        let cache = Cache()
        cache.values.withLock { $0 = kept }
        return cache
    }

    /// `compute` runs outside the lock, so it may use this cache, and two threads may both run it.
    @inlinable package func value(for key: Key, compute: () -> Value) -> Value {
        if let known = values.withLock({ $0[key] }) { return known }
        let value = compute()
        values.withLock { $0[key] = .some(value) }
        return value
    }

    /// For a cache of results, which remembers a failure as it does a success.
    package func valueOrError<Success, Failure>(
        for key: Key, catching compute: () throws(Failure) -> Success
    ) throws(Failure) -> Success where Value == Result<Success, Failure> {
        try value(for: key, compute: { Result(catching: compute) }).get()
    }
}

/// A value that is computed when it is first needed. It can be shared between threads.
@usableFromInline
package final class Lazy<Value: Sendable>: Sendable {
    @usableFromInline let stored: Mutex<Value?> = Mutex(nil)

    @inlinable package init() {}

    /// `compute` runs outside the lock, so two threads may both run it.
    @inlinable package func value(compute: () -> Value) -> Value {
        if let known = stored.withLock({ $0 }) { return known }
        let value = compute()
        stored.withLock { $0 = .some(value) }
        return value
    }
}
