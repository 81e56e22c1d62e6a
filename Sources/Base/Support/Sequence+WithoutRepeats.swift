extension Sequence where Element: Hashable {
    /// The first of each set of equal elements, in order.
    @inlinable package func withoutRepeats() -> [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
