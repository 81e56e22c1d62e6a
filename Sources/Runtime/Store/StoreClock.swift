/// A clock that moves only when told to. Delayed effects run on it.
@MainActor
public final class StoreClock {
    private struct Effect {
        let id: Int
        let time: Duration
        let run: @MainActor () -> Void
    }

    /// With no delay at all, an effect that repeats itself would keep `advance` from returning.
    private static let shortestDelay: Duration = .milliseconds(1)

    /// How far the clock has moved.
    public private(set) var now: Duration = .zero
    /// Sorted by time. Effects of the same time stay in the order in which they were scheduled.
    private var effects: [Effect] = []
    private var lastID = 0

    /// Creates a clock that stands at zero.
    public init() {}

    /// The time from now until the next effect.
    package var nextDeadline: Duration? { effects.first.map { $0.time - now } }

    /// Moves forward, stopping to run each effect that falls due, those scheduled on the way included.
    public func advance(by duration: Duration) {
        let end = now + duration
        while let effect = effects.first, effect.time <= end {
            effects.removeFirst()
            now = effect.time
            effect.run()
        }
        now = max(now, end)
    }

    package func schedule(after delay: Duration, _ run: @escaping @MainActor () -> Void) -> Subscription {
        lastID += 1
        let effect = Effect(id: lastID, time: now + max(delay, Self.shortestDelay), run: run)
        let firstLater = effects.firstIndex { $0.time > effect.time }
        effects.insert(effect, at: firstLater ?? effects.endIndex)
        return Subscription { [weak self, id = lastID] in self?.effects.removeAll { $0.id == id } }
    }
}
