/// Remembers objects without keeping them alive.
package struct WeakSet<Element: AnyObject> {
    private struct Entry {
        weak var element: Element?
    }

    private var entries: [ObjectIdentifier: Entry] = [:]

    package init() {}

    /// Those that have not been freed, in no order.
    package var living: [Element] { entries.values.compactMap(\.element) }

    package mutating func insert(_ element: Element) {
        if entries.count == entries.capacity {
            entries = entries.filter { $0.value.element != nil }
            // Without room to spare, a set that is nearly all alive would be swept at every insertion.
            entries.reserveCapacity(2 * entries.count + 16)
        }
        entries[ObjectIdentifier(element)] = Entry(element: element)
    }
}
