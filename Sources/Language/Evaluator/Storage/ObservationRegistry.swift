/// Which properties of `@Observable` objects are being watched, and what is to be called before one changes.
struct ObservationRegistry {
    struct Key: Hashable {
        let serial: Int
        let name: String
    }

    /// What has been read within each `withObservationTracking` that is under way, innermost last.
    fileprivate var reads: [Set<Key>] = []
    fileprivate var watchers: [(keys: Set<Key>, onChange: Value)] = []

    var isInUse: Bool { !reads.isEmpty || !watchers.isEmpty }
}

extension Interpreter {
    /// Runs `body`. `onChange` is called once, before the first change to an observable property that it has read.
    package func trackingObservation(onChange: Value, _ body: () throws -> Value) rethrows -> Value {
        observation.reads.append([])
        defer {
            let keys = observation.reads.popLast() ?? []
            if !keys.isEmpty { observation.watchers.append((keys, onChange)) }
        }
        return try body()
    }

    /// The same storage, whose reads and changes are reported.
    func tracked(_ storage: Place, as key: ObservationRegistry.Key, at site: CodeSite) -> Place {
        Place(type: storage.type) {
            for index in self.observation.reads.indices { self.observation.reads[index].insert(key) }
            return try self.read(storage)
        } set: { value in
            let concerned = self.observation.watchers.filter { $0.keys.contains(key) }
            self.observation.watchers.removeAll { $0.keys.contains(key) }
            for watcher in concerned { try self.call(watcher.onChange, at: site) }
            try self.write(value, to: storage)
        }
    }
}
