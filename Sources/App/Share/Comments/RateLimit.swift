/// Limits how much guests write in any minute: each of them, and all together.
struct RateLimit {
    static let mostOfOne: Int = 15
    /// Without keys of their own, guests get a new name at each connection, so this bounds one who keeps coming back.
    static let mostOfAll: Int = 60
    private static let period: Duration = .seconds(60)

    /// Oldest first.
    private var recent: [(name: String, time: ContinuousClock.Instant)] = []

    /// Nil if a guest may write now. Otherwise it is how many seconds they must wait.
    func wait(for name: String, at now: ContinuousClock.Instant) -> Int? {
        let own = recent.filter { $0.name == name }
        let blocking = [own.dropLast(Self.mostOfOne - 1).last, recent.dropLast(Self.mostOfAll - 1).last]
        guard let until = blocking.compactMap({ $0?.time }).max()?.advanced(by: Self.period), until > now else {
            return nil
        }
        return Int(((until - now) / .seconds(1)).rounded(.up))
    }

    mutating func count(_ name: String, at now: ContinuousClock.Instant) {
        recent = recent.suffix(Self.mostOfAll - 1) + [(name, now)]
    }
}
