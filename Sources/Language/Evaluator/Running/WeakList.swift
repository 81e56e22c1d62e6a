/// Remembers objects without keeping them alive.
struct WeakList<Element: AnyObject> {
    private struct Entry {
        weak var element: Element?
    }

    private var entries: [Entry] = []

    /// Those that have not been freed.
    var living: [Element] { entries.compactMap(\.element) }

    mutating func append(_ element: Element) {
        if entries.count == entries.capacity {
            entries.removeAll { $0.element == nil }
            // Without room to spare, a list that is nearly all alive would be swept at every append.
            entries.reserveCapacity(2 * entries.count)
        }
        entries.append(Entry(element: element))
    }
}
