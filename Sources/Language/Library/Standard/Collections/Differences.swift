import StoryboxEvaluator

/// `CollectionDifference`.
enum Differences: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension BidirectionalCollection") {
                [
                    NativeMember(
                        "func _offsets(changedFrom old: some Collection, by areEqual: (_, _) -> Bool) -> [[Int]]"
                    ) {
                        call in
                        let (old, new) = try (call.elements(of: call.arguments[0]), call.elements())
                        // Swift's algorithm keeps a table whose side is the number of changes.
                        try call.interpreter.budget.reserve(old.count + new.count, bytesEach: old.count + new.count)
                        var failure: (any Error)?
                        let difference = new.difference(from: old) { first, second in
                            do { return try failure != nil || call.test(1, first, second) } catch { failure = error }
                            return true
                        }
                        if let failure { throw failure }
                        return try call.result([difference.removals.map(\.offset), difference.insertions.map(\.offset)])
                    }
                ]
            }
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                struct CollectionDifference<ChangeElement>: RandomAccessCollection, Hashable {
                    enum Change: Hashable {
                        case insert(offset: Int, element: ChangeElement, associatedWith: Int?)
                        case remove(offset: Int, element: ChangeElement, associatedWith: Int?)
                    }

                    let insertions: [Change]
                    let removals: [Change]

                    var startIndex: Int { 0 }
                    var endIndex: Int { removals.count + insertions.count }
                    subscript(position: Int) -> Change {
                        position < removals.count
                            ? removals[removals.count - 1 - position] : insertions[position - removals.count]
                    }
                }

                extension BidirectionalCollection {
                    func difference(from other: some Collection, by areEqual: (_, _) -> Bool = { $0 == $1 })
                        -> CollectionDifference<Element>
                    {
                        let offsets = _offsets(changedFrom: other, by: areEqual)
                        let (old, new) = (Array(other), Array(self))
                        typealias Change = CollectionDifference<Element>.Change
                        return CollectionDifference<Element>(
                            insertions: offsets[1].map { Change.insert(offset: $0, element: new[$0], associatedWith: nil) },
                            removals: offsets[0].map { Change.remove(offset: $0, element: old[$0], associatedWith: nil) })
                    }
                }

                extension RangeReplaceableCollection {
                    func applying(_ difference: CollectionDifference<Element>) -> Self? {
                        var elements = Array(self)
                        for change in difference {
                            switch change {
                            case .remove(let offset, _, _):
                                guard offset < elements.count else { return nil }
                                elements.remove(at: offset)
                            case .insert(let offset, let element, _):
                                guard offset <= elements.count else { return nil }
                                elements.insert(element, at: offset)
                            }
                        }
                        return Self(elements)
                    }
                }
                """)
        ]
    }
}

extension CollectionDifference.Change {
    fileprivate var offset: Int {
        switch self {
        case .insert(let offset, _, _), .remove(let offset, _, _): offset
        }
    }
}
