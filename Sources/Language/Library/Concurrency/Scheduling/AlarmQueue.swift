/// What is to happen at later times, the earliest first. Alarms of one time keep the order in which they were set.
struct AlarmQueue {
    private struct Entry {
        let alarm: Alarm
        var time: Duration
        let ring: () -> Void
    }

    /// About thirty years. A program that waits for longer means to wait for ever.
    static let longestDelay: Duration = .seconds(1_000_000_000)

    private var entries: [Entry] = []
    private var lastSerial = 0

    var count: Int { entries.count }
    var nextTime: Duration? { entries.first?.time }

    mutating func insert(at time: Duration, _ ring: @escaping () -> Void) -> Alarm {
        lastSerial += 1
        let alarm = Alarm(serial: lastSerial)
        let position = entries.lastIndex { $0.time <= time }.map { $0 + 1 } ?? entries.startIndex
        entries.insert(Entry(alarm: alarm, time: time, ring: ring), at: position)
        return alarm
    }

    mutating func remove(_ alarm: Alarm) {
        if let position = entries.firstIndex(where: { $0.alarm == alarm }) { entries.remove(at: position) }
    }

    /// Gives what the earliest alarm does.
    mutating func removeFirst() -> (() -> Void)? { entries.isEmpty ? nil : entries.removeFirst().ring }

    /// Moves the alarms that are set for before a time to that time.
    mutating func postpone(until time: Duration) {
        for position in entries.indices { entries[position].time = max(entries[position].time, time) }
    }
}

/// Identifies an entry of an `AlarmQueue`.
struct Alarm: Hashable {
    fileprivate let serial: Int
}
