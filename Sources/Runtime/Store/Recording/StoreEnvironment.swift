/// An action that a store handled, or an output that it emitted.
package struct StoreEvent: Sendable {
    package enum Kind: Sendable {
        case action, output
    }

    package let kind: Kind
    /// The case name alone: `submit`.
    package let name: String
    /// The case with its payload: `setEmail("a")`.
    package let description: String
    /// What it did to the state: `error: nil → "Required"`.
    package let changes: [String]
}

/// What a store takes from its surroundings when it is created: where to record, and a clock unless it is given one.
@MainActor
package struct StoreEnvironment {
    /// Holds events back until the outermost one ends, so that they can be reported in the order in which they began.
    private final class Backlog {
        /// An event that has not ended yet is nil.
        var events: [StoreEvent?] = []
    }

    package private(set) static var current: StoreEnvironment?

    package let clock: StoreClock
    private let report: @MainActor (StoreEvent) -> Void
    private let backlog = Backlog()

    package init(clock: StoreClock, record: @escaping @MainActor (StoreEvent) -> Void) {
        self.clock = clock
        report = record
    }

    /// Makes this environment the current one while `body` runs.
    package func run<Result>(_ body: () -> Result) -> Result {
        let outer = Self.current
        Self.current = self
        defer { Self.current = outer }
        return body()
    }

    /// Runs `work`, which returns what it changed. Events that it causes in other stores are reported after its own.
    func record(_ kind: StoreEvent.Kind, _ value: Any, work: () -> [String]) {
        let index = backlog.events.count
        backlog.events.append(nil)
        let changes = run(work)
        backlog.events[index] = StoreEvent(
            kind: kind, name: caseName(of: value), description: summary(of: value), changes: changes)
        let isOutermost = index == 0
        guard isOutermost else { return }
        let events = backlog.events
        backlog.events = []
        for case let event? in events { report(event) }
    }
}
