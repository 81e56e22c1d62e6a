import StoryboxEvaluator

/// Sorting by comparators.
enum SortComparators: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("enum SortOrder", source: "case forward, reverse"),
            NativeDeclaration("protocol SortComparator<Compared>: Hashable", source: "associatedtype Compared"),
            NativeDeclaration("struct KeyPathComparator<Compared>: SortComparator", source: comparator),
            NativeDeclaration("extension Sequence", source: sorting),
        ]
    }

    static var globals: [NativeMember] {
        [NativeMember("typealias SortDescriptor<Compared> = KeyPathComparator<Compared>")]
    }

    private static let comparator = """
        let keyPath: PartialKeyPath<Compared>
        var order: SortOrder

        init(_ keyPath: PartialKeyPath<Compared>, order: SortOrder = .forward) {
            self.keyPath = keyPath
            self.order = order
        }

        /// Nil comes before anything else.
        func compare(_ first: Compared, _ second: Compared) -> ComparisonResult {
            let keys = (order == .forward ? [first, second] : [second, first]).map { $0[keyPath: keyPath] }
            let isPresent = keys.map { $0 == nil ? 0 : 1 }
            return isPresent.contains(0)
                ? .init(ordering: isPresent[0], isPresent[1]) : .init(ordering: keys[0], keys[1])
        }
        """

    private static let sorting = """
        func sorted(using comparator: some SortComparator) -> [Element] { sorted(using: [comparator]) }
        func sorted(using comparators: [any SortComparator]) -> [Element] {
            sorted { first, second in
                comparators.map { $0.compare(first, second) }.first { $0 != .orderedSame } == .orderedAscending
            }
        }
        mutating func sort(using comparators: Any) { self = sorted(using: comparators) }
        """
}
