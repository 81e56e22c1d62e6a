import StoryboxSupport

extension Sequence {
    /// In Finder's order. Names that differ only in case or leading zeros are ordered by their bytes.
    func sortedNaturally(by name: (Element) -> String) -> [Element] {
        let keyed = map { element in
            let text = name(element)
            return (key: text.naturalSortKey + [0] + text.utf8, element: element)
        }
        return keyed.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.element)
    }
}
